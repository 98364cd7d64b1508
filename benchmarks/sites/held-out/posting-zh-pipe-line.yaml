language: zh
kind: detail
template: |
  <!DOCTYPE html><html><head><meta charset="utf-8"><title>【{{location}},{{title}}_{{company}}招聘信息】-前路招聘</title></head><body><div class="header"><a href="/"><img alt="前路招聘" src="/l.png"></a><p class="nlink">{% for x in ["首页", "职位搜索", "地区频道", "职场资讯", "校园招聘", "登录", "注册", "企业服务"] %}<a href="/{{x|lower|replace(" ","-")|urlencode}}">{{x}}</a> {% endfor %}</p></div><div class="qCompanyPage"><div class="qCenter clearfix"><div class="qHeader"><div class="in"><div class="cn"><h1 title="{{title}}">{{title}}<input type="hidden" value="{{ref}}"></h1><strong>{{pay}}</strong><p class="cnm"><a href="/co{{ref}}.html" title="{{company}}">{{company}}</a><a class="i_house">该公司所有职位</a></p><p class="msg ltp">{{location}}&nbsp;&nbsp;<span>|</span>&nbsp;&nbsp;{{exp}}&nbsp;&nbsp;<span>|</span>&nbsp;&nbsp;本科&nbsp;&nbsp;<span>|</span>&nbsp;&nbsp;招2人&nbsp;&nbsp;<span>|</span>&nbsp;&nbsp;{{date_posted}}发布</p>{% if tags %}<div class="jtg">{% for t in ['五险一金','绩效奖金','定期体检','员工旅游'] %}<span class="sp4">{{t}}</span>{% endfor %}</div>{% endif %}</div><div class="op">{% for x in ["申请职位", "收藏", "竞争力分析"] %}<a href="/{{x|lower|replace(" ","-")|urlencode}}">{{x}}</a> {% endfor %}</div></div></div><div class="qMain"><div class="qBox"><h2><span class="bnm">职位信息</span></h2><div class="bmg inbox"><!--[-->{{body}}<!--]--><div class="mt10"><p class="fp"><span class="label">职能类别：</span><a href="/z">{{cat}}</a></p></div><div class="share">{% for x in ["微信分享"] %}<a href="/{{x|lower|replace(" ","-")|urlencode}}">{{x}}</a> {% endfor %}</div></div></div>{% if tags %}<div class="qBox"><h2><span class="bnm">联系方式</span></h2><div class="bmg inbox"><p class="fp"><span class="label">上班地址：</span>博霞路88号3号楼</p><a>地图</a></div></div>{% endif %}<div class="qBox"><h2><span class="bnm">公司信息</span></h2><div class="tmg inbox">{{company}}是一家集研发、销售与服务于一体的高新技术企业，现有员工四百余人，在北京、成都、广州设有分支机构。公司秉承诚信、务实、创新的理念，先后通过多项质量体系认证，并与多所高校建立了长期合作关系。我们坚持以人为本，为员工提供广阔的发展空间，欢迎有志之士加盟。</div></div></div><div class="qSide"><div class="qBox"><a href="/co"><p>{{company}}</p></a><p class="at">民营公司</p><p class="at">150-500人</p></div><div class="qBox"><h2>猜你喜欢</h2>{% for t,c in similar %}<div class="e"><a href="/{{loop.index}}.html">{{t}}</a><span>0.8-1万/月</span><p>{{c}}</p><span>苏州</span></div>{% endfor %}</div></div></div></div><div class="footer">{% for x in ["北京招聘", "上海招聘", "广州招聘", "深圳招聘", "关于我们", "法律声明"] %}<a href="/{{x|lower|replace(" ","-")|urlencode}}">{{x}}</a> {% endfor %}<p>未经本站同意，不得转载本网站之所有招聘信息 ©1999-2019</p></div></body></html>
pages:
- ref: 307367
  title: 高级Java开发工程师
  company: 上海澜栈信息技术有限公司
  location: 上海-浦东新区
  date_posted: 03-18
  pay: 1.8-2.5万/月
  body: <p>上海澜栈信息技术有限公司专注于供应链数字化，目前服务三千多家企业客户。因业务发展需要，现诚聘研发人员加入核心交易团队。</p><p>岗位职责：</p><p>* 负责订单与结算系统的设计、开发和持续优化；</p><p>* 参与需求评审，独立完成技术方案及核心代码编写；</p><p>* 排查线上故障，保障大促期间系统稳定运行；</p><p>* 指导初级工程师，推动代码规范落地。</p><p>任职要求：</p><p>* 本科及以上学历，计算机相关专业，五年以上开发经验；</p><p>* 熟悉Spring、MySQL、Redis及常用消息队列；</p><p>* 有高并发分布式系统经验者优先；</p><p>* 责任心强，具备良好的沟通能力。</p><p>福利待遇：</p><p>* 入职即缴纳五险一金，享受带薪年假及法定节假日；</p><p>* 提供午餐补贴、交通补贴、节日礼品和年度体检；</p><p>* 每年两次调薪机会，年终奖金根据业绩发放；</p><p>* 完善的培训体系，管理与专业双通道晋升。</p><p>工作时间为周一至周五上午九点至下午六点，周末双休。公司临近地铁站，办公环境舒适，团队氛围融洽。有意者请在线投递简历，我们将在五个工作日内与初选合格者联系并安排面试，应聘过程不收取任何费用。</p>
  similar:
  - - 销售经理
    - 恒岚科技有限公司
  - - 测试工程师
    - 云杉渡信息技术
  - - 采购专员
    - 锦澄实业
  - - 产品经理
    - 蓝屿网络
  - - 行政助理
    - 合沐商贸
  exp: 5-7年经验
  cat: 高级软件工程师
  tags: 1
  labels:
    title:
    - 高级Java开发工程师
    company:
    - 上海澜栈信息技术有限公司
    location:
    - 上海-浦东新区
    - 上海
    date_posted:
    - 03-18
    - 03-18发布
    employment_type: []
    salary:
    - min: 18000
      max: 25000
      period: month
- ref: 471575
  title: 外贸业务员
  company: 宁波海珀进出口有限公司
  location: 宁波-鄞州区
  date_posted: 04-02
  pay: 5-8千/月
  body: 宁波海珀进出口有限公司成立于2006年，产品远销欧洲、东南亚等四十多个国家和地区。为拓展海外市场，现面向社会招聘销售人才。<br><br>工作内容：<br>1、通过展会及网络平台开发海外客户，及时回复询盘；<br>2、负责报价、寄样、合同签订及货款回收；<br>3、跟进生产进度，协调订舱、报关等出货事宜；<br>4、定期收集市场信息并提交销售分析报告。<br><br>任职资格：<br>1、大专以上学历，国际贸易或英语专业优先；<br>2、英语四级以上，能与客户进行流利的口头交流；<br>3、一年以上相关工作经验，优秀应届生亦可；<br>4、能适应短期出差，有团队合作精神。<br><br>福利待遇：<br>1、入职即缴纳五险一金，享受带薪年假及法定节假日；<br>2、提供午餐补贴、交通补贴、节日礼品和年度体检；<br>3、每年两次调薪机会，年终奖金根据业绩发放；<br>4、完善的培训体系，管理与专业双通道晋升。<br><br>工作时间为周一至周五上午九点至下午六点，周末双休。公司临近地铁站，办公环境舒适，团队氛围融洽。有意者请在线投递简历，我们将在五个工作日内与初选合格者联系并安排面试，应聘过程不收取任何费用。<br><br>
  similar:
  - - 测试工程师
    - 云杉渡信息技术
  - - 采购专员
    - 锦澄实业
  - - 产品经理
    - 蓝屿网络
  - - 行政助理
    - 合沐商贸
  exp: 1年经验
  cat: 贸易/外贸专员
  labels:
    title:
    - 外贸业务员
    company:
    - 宁波海珀进出口有限公司
    location:
    - 宁波-鄞州区
    - 宁波
    date_posted:
    - 04-02
    - 04-02发布
    employment_type: []
    salary:
    - min: 5000
      max: 8000
      period: month
