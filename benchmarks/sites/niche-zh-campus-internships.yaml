language: zh
kind: detail
template: |
  <!DOCTYPE html><html lang="zh-CN"><head><meta charset="utf-8"><title>{{ title }}招聘_{{ company }}_青苗实习网</title><meta name="keywords" content="实习,大学生实习,暑期实习,校园招聘"></head><body>
  <div class="topbar"><div class="w1200 clearfix"><a class="logo fl" href="/">青苗实习网</a><span class="city fl">全国 <a href="/city">[切换城市]</a></span><ul class="nav fl"><li><a href="/">首页</a></li><li class="cur"><a href="/sx/">找实习</a></li><li><a href="/xz/">校招</a></li><li><a href="/xjh/">宣讲会</a></li><li><a href="/mj/">面经</a></li></ul><div class="fr"><a href="/login">登录</a>/<a href="/reg">注册</a> <a href="/hr">企业入口</a></div></div></div>
  <div class="w1200 weizhi">当前位置：<a href="/">首页</a> &gt; <a href="/sx/">实习信息</a> &gt; 正文</div>
  <div class="w1200 clearfix"><div class="zuo fl"><div class="bai pd30"><div class="bt clearfix"><div class="f24 fl">{{ title }}<i class="tag-r">急招</i><i class="tag-g">可转正</i></div><div class="f22 cheng fr">{{ pay }}</div></div>
  <p class="c666 mt10">{{ location }}<em>|</em>本科及以上<em>|</em>4天/周<em>|</em>至少3个月<em>|</em>{{ employment_type }}</p>
  <p class="c999 f12">{{ date_posted }} 发布&nbsp;&nbsp;浏览 1,286 次&nbsp;&nbsp;截止日期：2019-06-30</p><div class="fl-list"><span>包午餐</span><span>周末双休</span><span>实习证明</span></div><a class="btn-td" href="javascript:;">投个简历</a><a class="btn-sc" href="javascript:;">收藏</a></div>
  <div class="bai pd30 mt15"><div class="xbt">职位描述</div><div class="nr"><!--[--><p>我们正在为三家县级图书馆整理馆藏的明清地方志和族谱，共约十二万页，成果将免费向公众开放。</p><p>【工作内容】</p><p>1、对照扫描图像校对文字识别结果，处理异体字和避讳字；</p><p>2、按照规范为正文断句，标注人名、地名和年号；</p><p>3、汇总常见的识别错误，每周与算法同事沟通一次。</p><p><br></p><p>【我们希望你】</p><p>1、中文、历史、文献学等相关专业在读，能顺畅阅读繁体竖排文本；</p><p>2、坐得住，对错别字有天然的敏感；</p><p>3、会一点正则表达式更好，不会我们可以教。</p><p><br></p><p>【其他说明】</p><p>早九晚六，不加班，考试周可以请假。外地同学每月另有500元住房补贴。初筛通过后会发一页试校样张，请在两天内返回。</p><!--]--></div>
  <div class="tishi">温馨提示：凡以培训费、押金、服装费等名义向求职者收费的，均涉嫌违法，请提高警惕并<a href="/jubao">立即举报</a>。</div></div>
  <div class="bai pd30 mt15"><div class="xbt">看了该职位的同学还看了</div><ul class="tj clearfix"><li><a href="/sx/88102.html">新媒体运营实习生</a><span class="cheng">100-120元/天</span><p class="c999">南京 | 半亩传媒</p></li><li><a href="/sx/88067.html">图书编辑助理</a><span class="cheng">80元/天</span><p class="c999">苏州 | 枕河书局</p></li><li><a href="/sx/87950.html">语料标注实习生</a><span class="cheng">150-200元/天</span><p class="c999">上海 | 听澜智能</p></li></ul></div></div>
  <div class="you fr"><div class="bai pd20 tc"><a href="/gs/3051.html"><img src="/up/3051.jpg" width="80" alt=""></a><p class="f16"><a href="/gs/3051.html">{{ company }}</a></p><p class="c999"><i class="iconfont">&#xe61a;</i>文化/出版</p><p class="c999"><i class="iconfont">&#xe62c;</i>15-50人</p><p><b>92%</b> 简历处理率 <b>2天</b> 平均用时</p></div><div class="bai pd20 mt15 tc"><img src="/img/qr.png" alt="二维码"><p>扫码关注公众号<br>免费领取100套简历模板</p></div></div></div>
  <div class="foot"><a href="/about">关于我们</a> | <a href="/law">用户协议</a> | <a href="/link">友情链接</a><p>Copyright © 2014-2019 青苗实习网 版权所有</p></div></body></html>
pages:
- title: 古籍数字化校对实习生
  company: 扬州芸香文化科技有限公司
  location: 扬州·广陵区
  pay: 120-150元/天
  employment_type: 实习
  date_posted: "2019-05-22"
  labels: {location: [扬州·广陵区, 扬州], date_posted: ["2019-05-22", 2019-05-22 发布], salary: [{min: 120, max: 150, currency: CNY, period: day}]}
