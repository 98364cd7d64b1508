language: zh
kind: detail
template: |
  <!DOCTYPE html><html><head><meta charset="utf-8"><title>{{title}}招聘-{{short}}招聘-钩才网</title></head><body><div id="gc_tbar"><a href="/">钩才网</a><ul>{% for x in ["首页", "公司", "校园", "言职", "登录", "注册", "企业版"] %}<li><a href="/{{x|lower|replace(" ","-")|urlencode}}">{{x}}</a></li>{% endfor %}</ul></div><div class="pos-head"><div class="pos-content"><div class="pos-l"><div class="pos-name" title="{{title}}"><div class="dept">{{short}}{{dept}}招聘</div><span class="name">{{title}}</span></div><dd class="pos_req"><p><span class="xz">{{pay}} </span><span>/{{location}} /</span><span>经验3-5年 /</span><span>本科及以上 /</span><span>{{employment_type}}</span></p><ul class="pos-label"><li>电商</li><li>企业服务</li></ul><p class="pub">{{date_posted}}&nbsp; 发布于钩才网</p></dd></div><div class="pos-r">{% for x in ["收藏", "投个简历", "完善在线简历", "上传附件简历"] %}<a href="/{{x|lower|replace(" ","-")|urlencode}}">{{x}}</a> {% endfor %}</div></div></div><div class="container clearfix"><div class="content_l fl"><dl class="pos_detail"><dd class="pos-adv"><span>职位诱惑：</span><p>弹性工作,扁平管理,期权激励</p></dd><dd class="pos_bt"><h3>职位描述：</h3><div><!--[-->{{body}}<!--]--></div></dd><dd class="pos-addr"><h3>工作地址</h3><div><a href="/c">{{location}}</a> - <a href="/d">{{dist}}</a> - 科创园B座12层 <a>查看地图</a></div></dd><dd class="publisher"><h3>职位发布者:</h3><span class="name">Lily</span><span class="pos">招聘经理</span><div>聊天意愿 很强 回复率92% 用时1小时</div></dd></dl><dl class="interview"><dt><h2>面试评价</h2></dt>{% if rev %}{% for i in range(3) %}<dd><span>匿名</span><span>描述相符 面试官 公司环境</span><div>[面试过程] 一共两轮，先做笔试再和负责人聊项目，问得比较细，面试官很有耐心，第二天就给了反馈。</div><span>2017-0{{i+3}}-11</span></dd>{% endfor %}{% else %}<dd>该职位尚未收到面试评价</dd>{% endif %}</dl></div><div class="content_r"><dl class="pos_co"><dt><a href="/gongsi/{{ref}}.html"><img alt="{{company}}" src="/l.png"><div><h2 class="fl">{{short}}<i></i><span class="dn">钩才认证企业</span></h2></div></a></dt><dd><ul><li>移动互联网<span class="hov">领域</span></li><li>B轮<span class="hov">发展阶段</span></li><li>150-500人<span class="hov">规模</span></li></ul></dd></dl><h4>相似职位</h4><ul>{% for t,c in similar %}<li><a href="/jobs/{{loop.index}}.html"><h2>{{t}}</h2></a><p>12k-20k</p><p>{{c}} [北京·海淀区]</p></li>{% endfor %}</ul></div></div><div id="loginPop" style="display:none">{% for x in ["请输入常用手机号/邮箱", "请输入密码"] %}<div class="form-group"><label for="f{{x|length}}_{{loop.index}}">{{x}}</label><div><input type="text" id="f{{x|length}}_{{loop.index}}"></div></div>{% endfor %}{% for x in ["登 录"] %}<button type="button"><span>{{x}}</span></button>{% endfor %}</div><div id="footer">{% for x in ["钩才APP", "帮助中心", "联系我们"] %}<a href="/{{x|lower|replace(" ","-")|urlencode}}">{{x}}</a> {% endfor %}©2017 Goucai</div></body></html>
pages:
- ref: 355527
  title: 高级Java开发工程师
  company: 杭州链桐科技有限公司
  location: 杭州
  date_posted: 09:42
  employment_type: 全职
  pay: 20k-35k
  body: <p>杭州链桐科技有限公司专注于供应链数字化，目前服务三千多家企业客户。因业务发展需要，现诚聘研发人员加入核心交易团队。</p><p>岗位职责：</p><p>* 负责订单与结算系统的设计、开发和持续优化；</p><p>* 参与需求评审，独立完成技术方案及核心代码编写；</p><p>* 排查线上故障，保障大促期间系统稳定运行；</p><p>* 指导初级工程师，推动代码规范落地。</p><p>任职要求：</p><p>* 本科及以上学历，计算机相关专业，五年以上开发经验；</p><p>* 熟悉Spring、MySQL、Redis及常用消息队列；</p><p>* 有高并发分布式系统经验者优先；</p><p>* 责任心强，具备良好的沟通能力。</p><p>福利待遇：</p><p>* 入职即缴纳五险一金，享受带薪年假及法定节假日；</p><p>* 提供午餐补贴、交通补贴、节日礼品和年度体检；</p><p>* 每年两次调薪机会，年终奖金根据业绩发放；</p><p>* 完善的培训体系，管理与专业双通道晋升。</p><p>工作时间为周一至周五上午九点至下午六点，周末双休。公司临近地铁站，办公环境舒适，团队氛围融洽。有意者请在线投递简历，我们将在五个工作日内与初选合格者联系并安排面试，应聘过程不收取任何费用。</p>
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
  short: 链桐科技
  dept: 研发部
  dist: 滨江区
  rev: 1
  labels:
    title:
    - 高级Java开发工程师
    company:
    - 杭州链桐科技有限公司
    - 链桐科技
    location:
    - 杭州
    date_posted:
    - 09:42
    employment_type:
    - 全职
    salary:
    - min: 20000
      max: 35000
- ref: 245102
  title: 海外销售专员
  company: 深圳市帆鲸电子商务有限公司
  location: 深圳
  date_posted: '2017-08-14'
  employment_type: 全职
  pay: 8k-12k
  body: 深圳市帆鲸电子商务有限公司成立于2006年，产品远销欧洲、东南亚等四十多个国家和地区。为拓展海外市场，现面向社会招聘销售人才。<br><br>工作内容：<br>1、通过展会及网络平台开发海外客户，及时回复询盘；<br>2、负责报价、寄样、合同签订及货款回收；<br>3、跟进生产进度，协调订舱、报关等出货事宜；<br>4、定期收集市场信息并提交销售分析报告。<br><br>任职资格：<br>1、大专以上学历，国际贸易或英语专业优先；<br>2、英语四级以上，能与客户进行流利的口头交流；<br>3、一年以上相关工作经验，优秀应届生亦可；<br>4、能适应短期出差，有团队合作精神。<br><br>福利待遇：<br>1、入职即缴纳五险一金，享受带薪年假及法定节假日；<br>2、提供午餐补贴、交通补贴、节日礼品和年度体检；<br>3、每年两次调薪机会，年终奖金根据业绩发放；<br>4、完善的培训体系，管理与专业双通道晋升。<br><br>工作时间为周一至周五上午九点至下午六点，周末双休。公司临近地铁站，办公环境舒适，团队氛围融洽。有意者请在线投递简历，我们将在五个工作日内与初选合格者联系并安排面试，应聘过程不收取任何费用。<br><br>
  similar:
  - - 测试工程师
    - 云杉渡信息技术
  - - 采购专员
    - 锦澄实业
  - - 产品经理
    - 蓝屿网络
  - - 行政助理
    - 合沐商贸
  short: 帆鲸出海
  dept: 海外事业部
  dist: 南山区
  labels:
    title:
    - 海外销售专员
    company:
    - 深圳市帆鲸电子商务有限公司
    - 帆鲸出海
    location:
    - 深圳
    date_posted:
    - '2017-08-14'
    employment_type:
    - 全职
    salary:
    - min: 8000
      max: 12000
