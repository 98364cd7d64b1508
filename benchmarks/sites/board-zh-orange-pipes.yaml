language: zh
kind: detail
template: |
  <!DOCTYPE html><html><head><meta charset="utf-8"><title>【{{ location }}{{ title }}招聘】{{ company }}招聘信息-职达人才网</title><meta name="keywords" content="招聘,求职,找工作,人才网"></head><body>
  <div class="dingbu"><div class="w1200"><a href="/" class="logo"><img src="/i/logo.png" alt="职达人才网"></a><span class="cs">全国站 <a href="/city">[切换城市]</a></span><p class="dh"><a href="/">首页</a><a href="/so">职位搜索</a><a href="/xy">校园招聘</a><a href="/zph">现场招聘会</a><a href="/zx">职场资讯</a></p><p class="dl"><a href="/login">登录</a>/<a href="/reg">注册</a> <a href="/qy">企业入口</a></p></div></div>
  <div class="w1200 mbx">当前位置：<a href="/">职达人才网</a> &gt; <a href="/zj">浙江招聘</a> &gt; <a href="/zj/sc">生产/制造</a> &gt; 职位详情</div>
  <div class="w1200"><div class="zw_top"><div class="cn"><h1 title="{{ title }}">{{ title }}<em class="ji">急聘</em></h1><strong>6000-8500元/月</strong><p class="gs"><a href="/co/338104.html" target="_blank">{{ company }}</a><a class="qt" href="/co/338104.html#zw">该公司所有职位</a></p><p class="xx">{{ location }}&nbsp;&nbsp;<span>|</span>&nbsp;&nbsp;2年经验&nbsp;&nbsp;<span>|</span>&nbsp;&nbsp;中技/中专&nbsp;&nbsp;<span>|</span>&nbsp;&nbsp;招3人&nbsp;&nbsp;<span>|</span>&nbsp;&nbsp;{{ employment_type }}&nbsp;&nbsp;<span>|</span>&nbsp;&nbsp;{{ date_posted }}发布</p><div class="fl"><span>五险</span><span>包吃住</span><span>年终奖金</span><span>高温补贴</span></div></div><div class="an"><a class="sq" href="javascript:;">申请职位</a><a href="javascript:;">收藏</a><a href="javascript:;">竞争力分析</a></div></div>
  <div class="zuo"><div class="kuai"><h2><span>职位信息</span></h2><div class="nr"><!--[--><p>岗位职责：</p><p>1、负责注塑车间、装配车间生产设备的电气维修和日常保养，及时排除故障，保证生产正常进行；</p><p>2、负责厂区配电房、空压机、照明线路的巡检，按要求填写点检记录；</p><p>3、配合设备厂家完成新设备的安装、接线与调试；</p><p>4、统计常用备件的消耗情况，每月提出采购计划；</p><p>5、完成设备主管交办的其他工作。</p><p><br></p><p>任职要求：</p><p>1、机电一体化或相关专业，持有效的低压电工操作证，有高压证者优先；</p><p>2、能看懂电气原理图，熟悉变频器、温控器和常见PLC的故障判断；</p><p>3、有两年以上工厂维修经验，责任心强，能适应两班倒。</p><p><br></p><p>福利待遇：</p><p>免费提供工作餐及两人间宿舍（带空调、热水器、独立卫生间），夫妻可申请单间。夜班补贴每晚30元，全勤奖200元，每月15日准时发薪。入职满一年报销春节往返车费，每年安排一次健康体检。面试请携带身份证及相关证书原件，周一至周六上午均可到厂。</p><!--]--><div class="mt10"><p>职能类别：<a href="/so/dg">电工</a></p></div><div class="fx"><a>分享</a><a>举报</a></div></div></div>
  <div class="kuai"><h2><span>联系方式</span></h2><div class="nr">联系人：应小姐 <a href="/login">登录后查看联系电话</a></div></div>
  <div class="kuai ts">职达提醒您：用人单位以任何名义向应聘者收取押金、报名费、培训费等均属违法行为，请提高警惕并及时举报。</div></div>
  <div class="you"><div class="kuai"><h2>公司信息</h2><a href="/co/338104.html">{{ company }}</a><p><i class="i1"></i>民营公司</p><p><i class="i2"></i>150-500人</p><p><i class="i3"></i>家具/家电/日用品</p><p>公司成立于2003年，注册资本2000万元，专业生产保温杯及厨房用品，产品远销三十多个国家和地区。</p></div><div class="kuai"><h2>相似职位</h2>{% for a, b, c, d in [('机修工','5-7千/月','永康市铭拓工贸有限公司','金华-永康市'),('设备技术员','4500-6000元/月','浙江禾丰包装','丽水-缙云县'),('物业水电工','面议','安和苑物业','金华-婺城区')] %}<div class="e"><a href="/job/10771{{ loop.index }}.html">{{ a }}</a><em>{{ b }}</em><p>{{ c }}</p><span>{{ d }}</span><span>07-1{{ loop.index }}</span></div>{% endfor %}</div></div></div>
  <div class="tc" style="display:none"><h3>扫码登录，投递更快</h3><input placeholder="请输入手机号"><a>获取验证码</a></div>
  <div class="dibu"><p>热门城市：<a href="/bj">北京招聘</a> <a href="/sh">上海招聘</a> <a href="/hz">杭州招聘</a> <a href="/nb">宁波招聘</a></p><p>未经本站同意，不得转载本网站之所有招聘信息 职达人才网版权所有 &copy;2006-2018</p></div></body></html>
pages:
- title: 维修电工（包吃住）
  company: 武义澜杉日用品有限公司
  location: 金华-武义县
  date_posted: "2018-07-16"
  employment_type: 全职
  labels:
    title: [维修电工（包吃住）, 维修电工]
    location: [金华-武义县, 武义县]
    date_posted: ["2018-07-16", 2018-07-16发布]
    salary: [{min: 6000, max: 8500, currency: CNY, period: month}]
