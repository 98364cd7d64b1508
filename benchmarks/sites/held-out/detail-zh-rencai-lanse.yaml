language: zh
kind: detail
template: |
  <!DOCTYPE html><html><head><meta charset="utf-8"><title>{{title}}招聘_{{company}}-甬才热线</title><meta name="viewport" content="width=device-width, initial-scale=1"><link rel="shortcut icon" href="/favicon.ico">{% for a in ['base','layout','forms','print'] %}<link rel="stylesheet" type="text/css" href="/themes/main/css/{{a}}.css?v=21">{% endfor %}{% for a in ['vendor','menu','site'] %}<script src="/themes/main/js/{{a}}.min.js"></script>{% endfor %}<script>var _stats = _stats || []; _stats.push(['site', '5414']); _stats.push(['pageview']);</script></head><body><div class="topbar">欢迎来到甬才热线！<a href="/login">登录</a> | <a href="/reg">免费注册</a> | <a href="/m">手机版</a> 客服热线：0574-55501234</div><div class="nav"><ul>{% for m in '首页 找工作 招人才 招聘会 校园招聘 普工专区 职场资讯 HR工具箱'.split() %}<li><a href="/c{{loop.index}}/">{{m}}</a></li>{% endfor %}</ul></div><div class="w1200"><div class="cur">您当前的位置：<a href="/">首页</a> &gt; <a href="/job/">找工作</a> &gt; 职位详情</div><div class="zw_top"><div class="zw_name"><h1>{{title}}</h1>{% if hot %}<i class="jp">急聘</i>{% endif %}<span class="zw_xz">{{salary}}</span></div><div class="zw_time"><span>发布时间：{{date_posted}}</span><span>浏览：862次</span></div><div class="zw_fl">{% for m in '五险一金 带薪年假 工作餐 年终奖'.split() %}<span>{{m}}</span>{% endfor %}</div><a class="zw_btn" href="javascript:;">申请职位</a><a href="javascript:;">收藏</a><a href="javascript:;">举报</a></div><div class="zw_left"><ul class="zw_yq">{% for k,v in [('工作性质',employment_type),('招聘人数','2人'),('学历要求',edu),('工作经验',exp),('年龄要求','不限'),('工作地点',location)] %}<li><em>{{k}}：</em>{{v}}</li>{% endfor %}</ul><div class="zw_h"><span>职位描述</span></div><div class="zw_txt"><!--[-->{{body}}<!--]--></div><div class="zw_h"><span>联系方式</span></div><div class="zw_lx">请<a href="/login">登录</a>后查看联系方式。联系我时，请说是在甬才热线上看到的。</div><div class="tips">温馨提示：用人单位以任何名义向应聘者收取费用均属违法，请提高警惕！</div></div><div class="zw_right"><div class="qy_box"><a class="qy_name" href="/company/c881.html">{{company}}</a><p>民营企业</p><p>200-499人</p><a href="/company/c881.html#job">查看该公司所有职位</a></div><h3>相似职位</h3><ul>{% for t,s,c in [('品质主管','8000-10000元','宁波澄岚电器有限公司'),('采购专员','5000-7000元','宁波栎海文具有限公司'),('仓库管理员','4500-5500元','余姚拓禾塑业有限公司')] %}<li><a href="/job/9{{loop.index}}.html">{{t}}</a><b>{{s}}</b><p>{{c}}</p></li>{% endfor %}</ul></div></div><div class="foot">{% for group in '服务指南|注册流程|简历填写|常见问题|防骗提示|意见反馈|找回密码;单位服务|发布职位|简历搜索|展位预订|资质审核|联系客服;友情链接|人事考试|社保查询|档案查询|创业服务|职业培训|人才政策'.split(';') %}{% set g = group.split('|') %}{% set outer = loop.index %}<div class="bottom-nav"><h5>{{g[0]}}</h5><ul>{% for x in g[1:] %}<li class="bottom-nav-item"><a href="/info/{{outer}}-{{loop.index}}" title="{{x}}">{{x}}</a></li>{% endfor %}</ul></div>{% endfor %}<a href="/about">关于我们</a> | <a href="/law">法律声明</a> | <a href="/price">资费标准</a><p>Copyright © 2008-2020 甬才热线 版权所有</p></div></body></html>
pages:
- title: 模具设计工程师
  company: 宁波骏柯精密机械有限公司
  hot: true
  salary: 9000-13000元/月
  date_posted: '2020-08-17'
  employment_type: 全职
  edu: 大专
  exp: 3-5年
  location: 宁波市北仑区
  labels: {salary: [{min: 9000, max: 13000, currency: CNY, period: month}]}
  body: <p>岗位职责：</p><p>1、负责汽车零部件压铸模具的结构设计，绘制三维及二维图纸；</p><p>2、参与新产品前期评审，提出工艺改进建议；</p><p>3、跟进模具加工、装配及试模，解决过程中出现的技术问题；</p><p>4、编制物料清单，整理并归档技术资料。</p><p>任职要求：</p><p>1、机械或模具相关专业，三年以上同岗位工作经验；</p><p>2、熟练使用三维设计软件，了解模流分析；</p><p>3、工作细致，责任心强，具有良好的沟通能力。</p><p>福利待遇：</p><p>1、入职即缴纳五险一金，试用期两个月，试用期工资不打折；</p><p>2、设有项目奖金和年终奖，每年根据考核结果调薪一次；</p><p>3、提供技术与管理双通道晋升，支持员工申报职称；</p><p>4、厂区设有食堂、篮球场和免费停车场，市区有班车接送。</p><p>面试须知：请携带身份证、学历证书及本人设计作品，面试包含一小时上机测试。</p><p>工作时间：8:00-17:00，大小周。公司提供双人间宿舍，外住补贴300元/月，每年组织体检和旅游。</p>
- title: 外贸业务员（英语）
  company: 宁波禾屿进出口有限公司
  salary: 面议
  date_posted: '2020-08-20'
  employment_type: 全职
  edu: 本科
  exp: 1年以上
  location: 宁波市鄞州区
  labels: {salary: []}
  body: 【工作内容】<br>通过展会及线上平台开发欧美客户，及时回复询盘；<br>负责报价、打样、合同签订及订单跟进；<br>协调工厂交期，安排验货、出运并跟催货款。<br>【我们希望你】<br>英语六级，能与客户进行日常口语交流；<br>熟悉外贸流程，有户外家具行业经验者优先；<br>性格开朗，能适应短期出差。<br>【福利待遇】<br>底薪加提成，周末双休，法定节假日正常休息，办公室紧邻地铁站，每年有出国参展机会。
