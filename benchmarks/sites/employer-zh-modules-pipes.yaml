language: zh
kind: detail
template: |
  <!DOCTYPE html><html lang="zh-CN"><head><meta charset="utf-8"><title>青禾储能 - 社会招聘</title></head><body><div id="app"><div class="navbar--3kPq1"><a href="#/"><img class="logo--x81Fd" src="//cdn.zhaoxianyun.example/o/qh.png" alt="青禾储能"></a><ul class="menu--2Lw0c"><li>首页</li><li class="active--9dKe2">社会招聘</li><li>校园招聘</li><li>内部推荐</li><li>了解我们</li></ul><span class="login--Vb72s">登录 / 注册</span></div>
  <div class="banner--1hT6z"><h1>把每一度绿电留到需要的时候</h1></div><div class="container--Zp40a"><div class="crumb--c7Yt1"><a href="#/jobs">职位列表</a><span>/</span><span>职位详情</span></div>
  <div class="left--2mGx8"><div class="head--Qa19r"><div class="title--1Xv5n"><span>{{ title }}</span><span class="ui-Tag-container-2r8Kq">急</span></div><div class="info--3uBc6"><span>{{ salary }}</span><i class="sep--0pLm4">|</i><span>{{ employment_type }}</span><i class="sep--0pLm4">|</i><span>技术服务类</span><i class="sep--0pLm4">|</i><span>{{ location }}</span><i class="sep--0pLm4">|</i><span>3-5年</span><i class="sep--0pLm4">|</i><span>招2人</span></div><div class="time--8sWe3">发布于 {{ date_posted }}</div><button class="ui-Button-primary-1c0Nd">申请职位</button><span class="act--Jk21p">收藏</span><span class="act--Jk21p">分享<div class="qr--5tRr0" style="display:none">扫一扫，分享给好友</div></span></div>
  <!--[-->{% for h, lines in sections %}<div class="block--7nHd2"><div class="blockTitle--e4Ux9">{{ h }}</div><div class="blockText--Lm83w" style="white-space:pre-line">{% for x in lines %}{% if lines|length > 1 %}{{ loop.index }}、{% endif %}{{ x }}
  {% endfor %}</div></div>{% endfor %}<!--]--><button class="ui-Button-primary-1c0Nd">申请职位</button></div>
  <div class="right--6yTb5"><div class="blockTitle--e4Ux9">最新职位</div>{% for t, l, d in [('BMS嵌入式软件工程师', '江苏·常州市', '2023-07-20'), ('海外销售经理（中东）', '上海市', '2023-07-19'), ('PACK产线班组长', '江苏·溧阳市', '2023-07-14')] %}<a class="item--Wq55k" href="#/job/9f{{ loop.index }}"><div class="name--r2Cv7">{{ t }}</div><div class="desc--Hh30e"><span>{{ l }}</span><span>{{ d }}</span></div></a>{% endfor %}<div class="blockTitle--e4Ux9">没有合适的职位？</div><p>将简历投递至人才库，有匹配的机会我们会第一时间与您联系。</p><p>温馨提示：本公司招聘不收取任何费用，请谨防诈骗。</p></div></div>
  <div class="footer--4aZo9"><span>© 2023 江苏青禾储能科技有限公司 版权所有</span><a href="#/privacy">隐私政策</a><span>由 招贤云 提供技术支持</span></div></div></body></html>
pages:
- title: 储能电站调试工程师（驻场）
  salary: 12000-18000元/月
  employment_type: 全职
  location: 宁夏·中卫市
  date_posted: "2023-07-11"
  sections:
  - [团队介绍, [交付中心负责公司全部大型储能项目从设备到货到并网投运的全过程，目前有六十余名工程师，累计交付电站四十余座。随着西北地区项目集中开工，我们正在组建常驻当地的调试小组。你将与研发、质量和项目管理同事紧密配合，亲手把一排排电池舱变成能够响应电网调度的电站，并把现场发现的问题带回下一代产品的设计中。]]
  - - 岗位职责
    - - 负责电池舱、变流器、升压变及能量管理系统的单体调试与联合调试，按节点完成并网前的各项试验；
      - 根据设计图纸和技术协议编制调试方案，组织安全技术交底，核对一次、二次接线及保护定值；
      - 配合电网公司和第三方检测机构完成涉网试验、通信对点及验收消缺，整理并移交竣工资料；
      - 分析电压不一致、绝缘告警、通信中断等现场故障，形成问题报告并跟踪研发部门闭环；
      - 为业主运维人员提供操作培训，在质保期内承担区域内电站的定期巡检与软件升级；
      - 管理现场备品备件和仪器仪表，监督施工单位落实安全措施，每日提交工作日志。
  - - 任职要求
    - - 大专及以上学历，电气工程、自动化、新能源或相关专业；
      - 三年以上储能、光伏、风电或变电站现场调试经验，完整参与过至少一个并网项目；
      - 能独立阅读电气原理图，熟练使用万用表、示波器、继电保护测试仪及常用报文分析工具；
      - 持有有效的高压电工作业证，有驾驶证并能熟练驾驶者优先；
      - 责任心强，善于与业主、监理和施工方沟通，遇到进度压力时仍能坚持安全底线；
      - 能适应戈壁地区的气候和项目现场的生活条件，接受并网期间的阶段性夜间作业。
  - - 福利待遇
    - - 入职即缴纳五险一金，另有补充商业保险和年度体检；
      - 驻场期间提供食宿及每天150元补贴，每工作两个月可连休十天，往返交通费用由公司承担；
      - 入职后先在总部参加为期四周的产品与安全培训，并由资深工程师一对一带教；
      - 设有技术与管理两条晋升通道，表现优秀者可转任项目经理或参与海外项目交付。
  - [面试流程, [简历通过筛选后，我们会在五个工作日内与你电话沟通，随后安排两轮视频面试，分别考察专业基础和现场问题处理能力。请在简历中写明参与过的项目规模、电压等级以及本人承担的具体工作。]]
  labels: {company: [青禾储能, 江苏青禾储能科技有限公司], location: [宁夏·中卫市, 中卫市], date_posted: ["2023-07-11", 发布于 2023-07-11], salary: [{min: 12000, max: 18000, currency: CNY, period: month}]}
