language: zh
kind: detail
template: |
  <!DOCTYPE html><html><head><meta charset="utf-8"><title>【{{location}}{{title}}_{{title}}招聘_{{company}}】-锦程无忧网</title><meta name="keywords" content="{{title}},{{company}}招聘"></head><body><div class="header"><div class="nag"><div class="in"><a href="/"><img alt="锦程无忧" src="/l.png"></a><p class="nlink">{% for m in ['首页','职位搜索','地区频道','职场资讯','校园招聘','无忧精英'] %}<a href="/n{{loop.index}}">{{m}}</a>{% endfor %}</p><a href="/login">登录</a>/<a href="/reg">注册</a><a href="/hr">企业服务</a></div></div></div><div class="kPage"><div class="kCenter clearfix"><div class="kHead kHjob"><div class="in"><div class="cn"><h1 title="{{title}}">{{title}}<input value="10877" type="hidden"></h1><strong>{{pay}}</strong><p class="cnm"><a href="/all/co31.html" title="{{company}}" class="catn">{{company}}<em class="icon_b"></em></a><a class="i_h" href="/all/co31.html#a">查看所有职位</a></p><p class="msg lty">{{location}}{% for x in line %}&nbsp;&nbsp;<span>|</span>&nbsp;&nbsp;{{x}}{% endfor %}&nbsp;&nbsp;<span>|</span>&nbsp;&nbsp;{{date_posted}}发布</p><div class="jtg"><div class="t1">{% for t in tags %}<span class="sp4">{{t}}</span>{% endfor %}</div></div></div><div class="op"><a class="but_sq">申请职位</a><a>竞争力分析</a><a>收藏</a></div></div></div><div class="kMain"><div class="kBox"><h2><span class="bnm">职位信息</span></h2><div class="bms zw_ms inbox"><!--[-->{{body}}<!--]--><div class="mt10"><p class="fp"><span class="label">职能类别：</span><a class="el" href="/f">{{cat}}</a></p></div><div class="share"><a>微信分享</a></div></div></div><div class="kBox"><h2><span class="bnm">联系方式</span></h2><div class="bms inbox"><p class="fp"><span class="label">上班地址：</span>{{addr}}</p><a>地图</a></div></div><div class="kBox"><h2><span class="bnm">公司信息</span></h2><div class="tms inbox">{{company}}成立于2004年，是一家集研发、生产、销售于一体的高新技术企业，产品远销欧美及东南亚三十多个国家和地区。<br>公司秉承“诚信、务实、创新”的经营理念，先后通过ISO9001质量体系认证，在全国设有十二个办事处。我们为员工提供完善的培训体系和广阔的发展空间，现因业务发展需要，诚邀各界英才加盟，共创美好未来。</div></div></div><div class="kSide"><div class="kBox"><h2>公司信息</h2><a href="/all/co31.html"><p>{{company}}</p></a><div class="gs_tag"><p>民营公司</p><p>150-500人</p><p>仪器仪表/工业自动化</p></div></div><div class="kBox"><h2>猜你喜欢</h2>{% for a in ['销售工程师','采购专员','电气工程师','品质主管','行政前台'] %}<div class="e"><a class="name" href="/sh/9{{loop.index}}.html">{{a}}</a><span>{{loop.index+3}}-9千/月</span><p>昆山泽瑞精密有限公司</p><span>昆山</span></div>{% endfor %}</div></div></div></div><div class="footer">{% for c in ['北京','上海','广州','深圳','武汉','西安','杭州','南京','成都'] %}<a href="/c{{loop.index}}">{{c}}招聘网</a>{% endfor %}<p>未经本站同意，不得转载本网站之所有招聘信息及作品 版权所有©1999-2019</p></div></body></html>
pages:
- title: 嵌入式软件工程师
  company: 上海澜拓自动化科技有限公司
  location: 上海-浦东新区
  pay: 1.2-1.8万/月
  line: [3-4年经验, 本科, 招2人]
  date_posted: 03-18
  tags: [五险一金, 免费班车, 年终奖金, 定期体检]
  cat: 嵌入式软件开发
  addr: 金桥开发区云桥路88号3幢
  body: "<p>岗位职责：</p><p>1、负责伺服驱动器固件的需求分析、设计、编码及单元测试；</p><p>2、配合硬件工程师完成新产品的板级调试和样机验证；</p><p>3、维护现有产品代码，分析并解决客户现场反馈的问题；</p><p>4、编写设计文档和生产测试规范。</p><p><br></p><p>任职要求：</p><p>1、自动化、电子信息等相关专业本科及以上学历，三年以上开发经验；</p><p>2、精通C语言，熟悉STM32或DSP平台，了解FreeRTOS；</p><p>3、熟悉CAN、Modbus、EtherCAT等工业总线者优先；</p><p>4、能阅读英文芯片手册，有良好的沟通能力，能接受短期出差。</p><p>工作时间：周一至周五 8:30-17:30，张江、世纪大道均有班车。</p>"
  labels: {location: [上海-浦东新区, 上海, 金桥开发区云桥路88号3幢], date_posted: [03-18, 03-18发布], salary: [{min: 12000, max: 18000, period: month}]}
- title: 外贸跟单员（双休+包住）
  company: 东莞市骏禾电子有限公司
  location: 东莞-长安镇
  pay: 4.5-6千/月
  line: [1年经验, 大专, 招若干人, 英语良好]
  date_posted: 03-15
  tags: []
  cat: 业务跟单
  addr: 乌沙社区兴发路16号
  body: "【工作内容】<br>1.接收国外客户订单，录入ERP系统并跟进生产进度；<br>2.制作装箱单、发票等出口单据，安排订舱及报关；<br>3.每月与客户对账，跟催货款；<br>4.协助业务经理处理样品寄送及客户投诉。<br>【要求】<br>大专以上学历，英语四级，能独立回复英文邮件，熟练使用办公软件，做事细心。<br>【福利待遇】<br>1.底薪4500元起，另有全勤奖200元，每月15日准时发薪；<br>2.五天八小时，入职即购买社保；<br>3.免费提供两人间宿舍，配空调、热水器；<br>4.每年组织旅游一次，节日发放礼品。<br>有意者请直接投递简历，合则约见，谢绝来访。"
  labels: {location: [东莞-长安镇, 东莞, 乌沙社区兴发路16号], date_posted: [03-15, 03-15发布], salary: [{min: 4500, max: 6000, period: month}]}
- title: 区域销售经理（华中）
  company: 武汉衡岳仪器股份有限公司
  location: 武汉-洪山区
  pay: 15-25万/年
  line: [5-7年经验, 本科, 招1人]
  date_posted: 03-11
  tags: [五险一金, 交通补贴, 绩效奖金]
  cat: 区域销售经理
  addr: 光谷大道77号
  body: "<div><div><b>一、岗位职责</b></div><div><span>1、根据公司年度目标，制定湖北、湖南、河南三省的销售计划，并分解落实到每个季度；</span></div><div><span>2、开发水务、化工、电力行业的重点客户，与设计院和工程公司建立长期合作关系；</span></div><div><span>3、组织项目投标，负责技术交流、商务谈判、合同签订及货款回收；</span></div><div><span>4、筛选、培训和考核区域经销商，维护价格体系；</span></div><div><span>5、带领五人销售团队，定期陪同拜访并进行业务辅导；</span></div><div><span>6、收集竞争对手动态，每月向销售总监提交市场分析报告。</span></div><div><br></div><div><b>二、任职资格</b></div><div><span>1、本科及以上学历，测控、环境工程、机电类专业优先；</span></div><div><span>2、五年以上工业品销售经验，其中至少两年团队管理经验；</span></div><div><span>3、熟悉招投标流程，独立操作过百万元以上项目；</span></div><div><span>4、持有驾照，能适应每月十天左右的出差。</span></div><div><br></div><div><b>三、薪酬福利</b></div><div>底薪加季度提成，差旅费实报实销，另有通讯补贴300元/月。入职即缴纳五险一金，享受带薪年假和年度体检，连续两年完成目标者可参加员工持股计划。</div><div>工作地点：武汉<br>面试流程：电话沟通、部门面试、总经理终面，一周内反馈结果。</div></div>"
  labels: {location: [武汉-洪山区, 武汉, 光谷大道77号], date_posted: [03-11, 03-11发布], salary: [{min: 150000, max: 250000, period: year}]}
