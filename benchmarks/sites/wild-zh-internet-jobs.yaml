language: zh
kind: detail
template: |
  <!DOCTYPE html><html><head><meta charset="utf-8"><title>{{title}}招聘-{{company}}招聘-搭伙网</title><meta name="description" content="{{title}} {{location}} {{employment_type}} {{perk}} 搭伙网-专注互联网职业机会"></head><body><div id="dh_header"><div id="dh_tbar"><a href="/app">搭伙APP</a><a href="/hr">进入企业版</a><a href="/login">登录</a><a href="/reg">注册</a></div><div id="dh_tnav"><h1 class="dh_logo"><a href="/">搭伙网</a></h1><ul>{% for m in ['首页','公司','一拍','言职','大鲲'] %}<li><a href="/t{{loop.index}}/">{{m}}</a></li>{% endfor %}</ul></div></div><div class="zw-head"><div class="zw-content"><div class="zw-content-l"><div class="gw-name" title="{{title}}"><div class="company">{{company}}{{dept}}招聘</div><span class="name">{{title}}</span></div><dd class="gw_request"><p><span class="salary">{{pay}} </span><span>/{{location}} /</span><span>{{exp}} /</span><span>本科及以上 /</span><span>{{employment_type}}</span></p><ul class="zw-label">{% for t in tags %}<li class="labels">{{t}}</li>{% endfor %}</ul><p class="fabu_time">{{date_posted}}&nbsp; 发布于搭伙网</p></dd></div><div class="zw-content-r"><a>收藏</a><a class="btn">投个简历</a><a>完善在线简历</a><a>上传附件简历</a></div></div></div><div class="container clearfix"><div class="content_l fl"><dl class="gw_detail"><dt class="clearfix"></dt><dd class="gw-youhuo"><span>职位诱惑：</span><p>{{perk}}</p></dd><dd class="gw_bt"><h3 class="description">职位描述：</h3><div><!--[-->{{body}}<!--]--></div></dd><dd class="gw-address"><h3>工作地址</h3><div class="w_addr"><a href="/l?c">{{location}}</a> - <a href="/l?d">{{dist}}</a> - {{addr}} <a>查看地图</a></div></dd><dd class="gw_publisher"><h3>职位发布者:</h3><span class="name">Cathy</span><span class="pos">HRBP</span><div>聊天意愿 <span>很强</span> 简历处理 <span>超快</span> 活跃时段 <span>下午</span></div></dd></dl><dl class="pingjia"><h2>面试评价</h2>{% if review %}<ul><li><span>匿名</span><div>[面试过程] {{review}}</div><span>2017-05-22</span></li></ul>{% else %}<span>该职位尚未收到面试评价</span>{% endif %}</dl></div><div class="content_r"><dl class="gw_company"><dt><a href="/gongsi/62.html"><img alt="{{legal}}" src="/l.png"><h2 class="fl">{{company}}<i class="icon-ok"></i><span class="dn">搭伙认证企业</span></h2></a></dt><dd><ul>{% for a,b in [('移动互联网','领域'),('B轮','发展阶段'),('150-500人','规模')] %}<li>{{a}}<span class="hovertips">{{b}}</span></li>{% endfor %}</ul></dd></dl><div class="similar"><h4>相似职位</h4><ul>{% for a in ['Java开发','数据分析师','测试工程师','产品经理','前端开发'] %}<li><a href="/jobs/31{{loop.index}}.html"><h2>{{a}}</h2></a><p>1{{loop.index}}k-25k</p><p>青柚科技 [北京·望京]</p></li>{% endfor %}</ul></div></div></div><div style="display:none"><div class="popup"><h4>投递简历确认</h4><p>你的简历中学历、工作年限与该职位要求不匹配，确认要投递吗？</p><a>确认投递</a><a>放弃投递</a></div></div><div id="footer"><a href="/about">联系我们</a><a href="/help">帮助中心</a>©2017 Dahuo</div></body></html>
pages:
- title: Python后端开发工程师
  company: 拾光出行
  legal: 北京拾光出行科技有限公司
  dept: 平台研发部
  location: 北京
  dist: 海淀区
  addr: 西二旗创景大厦B座6层
  pay: 18k-30k
  exp: 经验3-5年
  employment_type: 全职
  date_posted: "09:42"
  tags: [后端开发, Python, Redis]
  perk: 六险一金,弹性工作,14薪,技术大牛
  review: 一共三轮，先做笔试题，面试官很专业，问了很多数据库索引和缓存方面的问题，当天就给了答复。
  body: "<p><strong>工作职责</strong></p><ol><li>负责订单、计价和调度系统的设计与开发，支撑日均百万级请求；</li><li>参与服务拆分和性能优化，保障线上系统稳定运行；</li><li>与产品、算法同学紧密合作，推动需求快速落地。</li></ol><p><strong>任职资格</strong></p><ol><li>三年以上Python开发经验，熟悉Django、Flask或Tornado；</li><li>熟悉MySQL、Redis、RabbitMQ，有分库分表实践经验；</li><li>熟悉Linux环境，有良好的编码习惯，重视单元测试；</li><li>有开源项目或技术博客者优先，请在简历中附上链接。</li></ol>"
  labels: {company: [拾光出行, 北京拾光出行科技有限公司], location: [北京, 北京 - 海淀区, 北京 - 海淀区 - 西二旗创景大厦B座6层], salary: [{min: 18000, max: 30000}, {min: 18000, max: 30000, period: month}]}
- title: 新媒体运营实习生
  company: 豆芽课堂
  legal: 杭州豆芽教育科技有限公司
  dept: 市场部
  location: 杭州
  dist: 滨江区
  addr: 江虹路410号
  pay: 2k-3k
  exp: 经验应届毕业生
  employment_type: 实习
  date_posted: 3天前
  tags: [文案]
  perk: 可转正 下午茶 导师带教
  body: "<p>我们希望你来做：<br>- 公众号和微博的选题、撰稿与排版，每周至少三篇<br>- 策划线上活动，维护家长社群，收集用户反馈<br>- 每周整理阅读量和转化数据，提出改进建议</p><p>我们希望你是：<br>- 大三、大四或研究生在读，新闻、中文专业优先<br>- 文字功底扎实，对热点敏感，会简单的图片处理<br>- 每周到岗四天以上，能连续实习三个月</p><p>你将得到：<br>资深主编一对一指导，正规实习证明，表现优秀者毕业后直接留用。投递时请附上两篇原创作品。</p>"
  labels: {company: [豆芽课堂, 杭州豆芽教育科技有限公司], location: [杭州, 杭州 - 滨江区, 杭州 - 滨江区 - 江虹路410号], salary: [{min: 2000, max: 3000}, {min: 2000, max: 3000, period: month}]}
