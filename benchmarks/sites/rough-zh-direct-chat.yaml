language: zh
kind: detail
template: '<!DOCTYPE html><html lang="zh"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1"><title>「~T招聘」_~C招聘-伯乐直聊</title><meta name="description" content="{{company|e}}~T招聘，薪资：{{pay|e}}，地点：{{location|e}}，随时随地直接开聊。">{%
  for i in range(5) %}<link rel="preload" as="script" href="/static/chunks/{{i*173+41}}.986d0e35.js">{% endfor %}<link rel="stylesheet" href="/static/main.986d0e35.css"></head>

  <body><div id="wrap"><div id="header"><ul>{% for x in [''首页'', ''职位'', ''公司'', ''校园'', ''海归'', ''APP'', ''资讯'', ''我要招聘'', ''我要找工作'', ''登录/注册''] %}<li><a href="/{{x|lower|replace(" ","-")|urlencode}}">{{x}}</a></li>{%
  endfor %}</ul></div><div id="main"><div class="mini-bar" style="display:none"><span class="t">{{title|e}}</span><span class="badge">{{pay|e}}</span><div>{{company|e}}<a href="/gongsi/j">查看所有职位</a></div><a
  class="btn">立即沟通</a></div><div class="top-band" data-v-6c1e02ab=""><div class="prime"><div class="state"><span>招聘中</span></div><div class="nm"><h1 title="{{title|e}}">{{title|e}}</h1><span class="red">{{pay|e}}</span></div><p><a
  class="txt-d txt-c" href="/city/">{{location|e}}</a><span class="txt-d txt-e">{{exp}}</span><span class="txt-d txt-g">{{edu}}</span></p><a class="btn">感兴趣</a><a class="btn">立即沟通</a></div><div class="tag-wrap">{%
  for x in [''五险一金'', ''定期体检'', ''年终奖'', ''带薪年假'', ''餐补'', ''节日福利''] %}<span>{{x}}</span>{% endfor %}</div></div><div class="box"><div class="sider"><div class="sider-co"><p class="title">公司基本信息</p><div><a
  href="/gongsi/a1.html"><img alt=""></a><a href="/gongsi/a1.html">{{company|e}}</a></div><p><i class="icon-stage"></i>B轮</p><p><i class="icon-scale"></i>100-499人</p><p><i class="icon-industry"></i>电子商务</p></div><div><h3>相似职位</h3><ul>{%
  for x in [[''后端工程师'', ''18-30K'', ''云杉数科''], [''店铺运营'', ''8-12K'', ''小满家''], [''架构师'', ''35-50K·15薪'', ''即刻达''], [''直播运营'', ''10-15K'', ''三只鹿'']] %}<li><a href="/job_detail/{{loop.index}}.html"><span>{{x[0]}}</span><span
  class="red">{{x[1]}}</span></a><a href="/gongsi/{{loop.index}}">{{x[2]}}</a></li>{% endfor %}</ul></div></div><div class="dt"><div class="dt-sec"><h3>职位描述</h3><span>微信扫码分享</span><span>举报</span><ul class="kw">{%
  for w in kw %}<li>{{w}}</li>{% endfor %}</ul><div class="sec-txt"><!--[-->{{body}}<!--]--></div><div class="hr-card"><h2 class="nm">周女士<span>刚刚活跃</span></h2><div>{{company|e}}<em>·</em>招聘经理</div></div></div><div
  class="dt-sec"><h3>伯乐安全提示</h3><p>伯乐直聊严禁用人单位和招聘者用户做出任何损害求职者合法权益的违法违规行为，包括但不限于扣押求职者证件、收取求职者财物、向求职者集资等，您一旦发现此类行为，请立即举报。</p></div>{% if legal %}<div class="dt-sec"><h3>工商信息</h3><ul><li><span>公司名称</span>{{legal}}</li><li><span>法定代表人</span>陈立</li><li><span>成立日期</span>2016-04-12</li><li><span>注册资金</span>1000万人民币</li></ul></div>{%
  endif %}<div class="dt-sec"><h3>工作地址</h3><div class="addr">{{addr}}</div><p>点击查看地图</p></div><p class="gray">页面更新时间：2024-03-18</p></div></div></div><div id="footer"><div><h4>企业服务</h4><ul>{% for x in [''职位搜索'',
  ''新闻资讯'', ''APP下载''] %}<li><a href="/{{x|lower|replace(" ","-")|urlencode}}">{{x}}</a></li>{% endfor %}</ul></div><div><h4>使用与帮助</h4><ul>{% for x in [''协议与规则'', ''隐私政策'', ''防骗指南'', ''使用帮助''] %}<li><a
  href="/{{x|lower|replace(" ","-")|urlencode}}">{{x}}</a></li>{% endfor %}</ul></div><div><h4>城市招聘</h4><ul>{% for x in [''北京招聘'', ''上海招聘'', ''深圳招聘'', ''广州招聘'', ''成都招聘'', ''武汉招聘''] %}<li><a href="/{{x|lower|replace("
  ","-")|urlencode}}">{{x}}</a></li>{% endfor %}</ul></div><p>Copyright © 2024 伯乐直聊</p></div></div></body></html>'
pages:
- title: Java开发工程师（供应链）
  company: 链小仓
  location: 杭州
  pay: 20-35K·14薪
  legal: 杭州链小仓网络科技有限公司
  addr: 杭州余杭区仓溪科创园3幢8楼
  exp: 3-5年
  edu: 本科
  kw:
  - Java
  - MySQL
  - 分布式经验
  labels:
    company:
    - 链小仓
    - 杭州链小仓网络科技有限公司
    location:
    - 杭州
    - 杭州余杭区仓溪科创园3幢8楼
    date_posted: null
    salary:
    - min: 20000
      max: 35000
  body: 链小仓专注于为连锁零售企业提供供应链数字化服务，目前已覆盖全国两百多个城市，研发团队约一百二十人。<br><br>岗位职责：<br>1、负责订单、库存等核心系统的设计与开发，保障大促期间的稳定运行；<br>2、参与需求评审和技术方案讨论，独立完成模块设计及文档编写；<br>3、分析线上性能瓶颈，持续优化数据库访问和缓存策略；<br>4、参与代码评审，指导初级工程师，推动团队工程规范落地；<br>5、与产品、测试同事紧密配合，按时高质量交付。<br><br>任职要求：<br>1、本科及以上学历，计算机相关专业，三年以上后端开发经验；<br>2、Java基础扎实，熟悉多线程、JVM调优及Spring
    Boot等常用框架；<br>3、熟悉MySQL、Redis、Kafka，有分库分表实践经验；<br>4、具备良好的沟通能力和责任心，能够独立定位并解决问题；<br>5、有电商或物流行业背景者优先。<br><br>福利待遇：<br>入职即缴纳五险一金，周末双休，弹性上下班，每年两次调薪机会，另有餐补、年度体检和带薪年假。办公地点紧邻地铁站，面试共三轮，一周内反馈结果。<br><br>
- title: 电商运营
  company: 木与7
  location: 广州
  pay: 9-14K
  addr: 广州海珠区新滘创意园B座
  exp: 1-3年
  edu: 大专
  kw:
  - 店铺运营
  - 活动策划
  labels:
    location:
    - 广州
    - 广州海珠区新滘创意园B座
    date_posted: null
    salary:
    - min: 9000
      max: 14000
  body: 工作内容<br>1. 负责木与7线上店铺的日常运营，制定月度销售目标并跟进达成情况；<br>2. 策划平台大促及新品上市活动，协调设计、客服和仓储资源；<br>3. 跟踪流量、转化率和复购率等数据，每周输出分析报告；<br>4. 管理站内推广预算，持续优化投放效果；<br>5. 关注行业动态和竞品变化，提出选品与定价建议。<br><br>我们希望你<br>1. 大专及以上学历，两年以上电商运营经验，有家居或食品类目经验者优先；<br>2.
    熟悉主流平台的规则和推广工具，能熟练使用表格处理数据；<br>3. 有较好的文案功底和审美，对用户需求敏感；<br>4. 执行力强，能适应活动期间的工作节奏。<br><br>你将获得<br>完善的带教制度和清晰的晋升通道，季度绩效奖金、节日礼品、员工内购折扣以及每年一次的团队旅行。团队年轻，沟通直接，好的想法可以很快得到验证。试用期三个月，期间薪资不打折，外地员工可申请公司宿舍。投递简历时请附上过往操盘店铺的简要介绍，我们会在三个工作日内与合适的候选人联系。<br><br>面试分为业务面谈和负责人面谈两轮，可安排线上进行。<br><br>
