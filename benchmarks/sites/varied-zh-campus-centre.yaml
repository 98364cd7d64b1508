language: zh
kind: detail
template: |
  <!DOCTYPE html>
  <html lang="zh"><head><meta charset="utf-8"><title>{{title|e}}-江澜理工大学就业信息网</title><meta name="keywords" content="江澜理工大学,就业,校园招聘"><link rel="stylesheet" href="/assets/site.css"><script src="/assets/site.js"></script></head>
  <body><div class="top"><div class="w1200"><span>欢迎访问江澜理工大学就业信息网</span>{% for m in ['学生登录', '单位登录', '学校主页'] %}<a href="/{{m|lower|replace(" ","-")|urlencode}}/">{{m}}</a> {% endfor %}</div></div><div class="header"><img src="/logo.png" alt="江澜理工大学"><form><input placeholder="请输入关键字"><button>搜索</button></form></div><div class="nav"><ul>{% for m in ['首页', '通知公告', '宣讲会', '双选会', '职位信息', '就业指导', '政策法规', '下载中心'] %}<li><a href="/{{m|lower|replace(" ","-")|urlencode}}/">{{m}}</a></li>{% endfor %}</ul></div><div class="w1200 clearfix"><div class="weizhi">当前位置：{% for m in ['首页', '职位信息'] %}<a href="/{{m|lower|replace(" ","-")|urlencode}}/">{{m}}</a> {% endfor %}详情</div><div class="fl zw-main"><div class="zw-head"><div class="zw-name"><h5>{{title|e}}</h5></div><div class="zw-tag"><span class="red">{{pay or '面议'}}</span><span>|</span><span>{{location|e}}</span><span>|</span><span>{{employment_type|e}}</span><span>|</span><span>本科</span></div><div class="zw-time">发布时间：{{date_posted|e}}　浏览次数：836</div><a class="btn" href="/login">投递简历</a><a href="/login">收藏</a></div><div class="zw-list"><ul><li>职能类别：<span>电子/电器通用技术</span></li><li>招聘人数：<span>5人</span></li><li>工作经验：<span>不限</span></li>{% if extra %}<li>需求专业：<span>{{extra|e}}</span></li>{% endif %}</ul></div><div class="zw-tab"><ul>{% for m in ['职位详情', '单位介绍'] %}<li><a href="/{{m|lower|replace(" ","-")|urlencode}}/">{{m}}</a></li>{% endfor %}</ul></div><div class="zw-con"><div class="aContent"><!--[-->{{body}}<!--]--></div></div><div class="tips">温馨提示：求职过程中请提高警惕，凡以任何名义收取押金、培训费的，请及时向就业指导中心反映。</div></div><div class="fr dw-side"><a class="name" href="/company/view/81">{{company|e}}</a><p><label>单位性质：</label>民营企业</p><p><label>单位行业：</label>制造业</p><p><label>单位规模：</label>500-1000人</p><h4>该单位其他职位</h4><ul>{% for m in ['销售工程师', '机械设计工程师', '质量管理专员'] %}<li><a href="/{{m|lower|replace(" ","-")|urlencode}}/">{{m}}</a></li>{% endfor %}</ul></div></div><div class="footer">版权所有：江澜理工大学学生就业指导中心　地址：江澜市学府路88号　技术支持：云帆就业</div></body></html>
pages:
- title: 嵌入式硬件工程师
  company: 苏州澄微传感技术有限公司
  location: 江苏省苏州市
  date_posted: '2022-09-21'
  employment_type: 全职
  pay: 9000-13000元/月
  extra: 自动化，电子信息工程
  labels:
    location:
    - 江苏省苏州市
    - 苏州市
    - 苏州
    salary:
    - min: 9000
      max: 13000
      period: month
  body: |-
    <p class="MsoNormal"><span style="font-size:10.0pt;font-family:Arial,sans-serif">苏州澄微传感技术有限公司成立于2006年，专注于工业传感器及自动化检测设备的研发、生产与销售，现有员工八百余人，产品广泛应用于汽车、新能源和轨道交通等行业。因业务发展需要，现面向高校招聘嵌入式硬件工程师，欢迎有志于智能制造的同学加入。<o:p></o:p></span></p><p class="MsoNormal">&nbsp;</p>
    <p class="MsoNormal"><b><span style="font-size:10.0pt;font-family:Arial,sans-serif">一、岗位职责<o:p></o:p></span></b></p><p class="MsoListParagraph" style="text-indent:-18pt"><span style="font-family:Symbol">·<span>&nbsp;&nbsp;&nbsp;</span></span><span style="font-size:10.0pt;font-family:Arial,sans-serif">参与新产品的需求分析、方案设计和样机调试，按计划完成开发任务；<o:p></o:p></span></p><p class="MsoListParagraph" style="text-indent:-18pt"><span style="font-family:Symbol">·<span>&nbsp;&nbsp;&nbsp;</span></span><span style="font-size:10.0pt;font-family:Arial,sans-serif">编写设计文档与测试报告，配合完成产品认证及专利申请；<o:p></o:p></span></p><p class="MsoListParagraph" style="text-indent:-18pt"><span style="font-family:Symbol">·<span>&nbsp;&nbsp;&nbsp;</span></span><span style="font-size:10.0pt;font-family:Arial,sans-serif">跟进试产过程，分析并解决生产和客户现场出现的技术问题；<o:p></o:p></span></p><p class="MsoListParagraph" style="text-indent:-18pt"><span style="font-family:Symbol">·<span>&nbsp;&nbsp;&nbsp;</span></span><span style="font-size:10.0pt;font-family:Arial,sans-serif">与结构、工艺和质量部门协作，持续改进产品的可靠性。<o:p></o:p></span></p>
    <p class="MsoNormal"><b><span style="font-size:10.0pt;font-family:Arial,sans-serif">二、任职要求<o:p></o:p></span></b></p><p class="MsoListParagraph" style="text-indent:-18pt"><span style="font-family:Symbol">·<span>&nbsp;&nbsp;&nbsp;</span></span><span style="font-size:10.0pt;font-family:Arial,sans-serif">本科及以上学历，电子信息、自动化、测控技术等相关专业；<o:p></o:p></span></p><p class="MsoListParagraph" style="text-indent:-18pt"><span style="font-family:Symbol">·<span>&nbsp;&nbsp;&nbsp;</span></span><span style="font-size:10.0pt;font-family:Arial,sans-serif">熟悉模拟电路和数字电路，掌握C语言，能熟练使用示波器等常用仪器；<o:p></o:p></span></p><p class="MsoListParagraph" style="text-indent:-18pt"><span style="font-family:Symbol">·<span>&nbsp;&nbsp;&nbsp;</span></span><span style="font-size:10.0pt;font-family:Arial,sans-serif">通过大学英语四级，能够阅读英文技术资料；<o:p></o:p></span></p><p class="MsoListParagraph" style="text-indent:-18pt"><span style="font-family:Symbol">·<span>&nbsp;&nbsp;&nbsp;</span></span><span style="font-size:10.0pt;font-family:Arial,sans-serif">做事踏实，善于沟通，有电子设计竞赛获奖经历者优先。<o:p></o:p></span></p>
    <p class="MsoNormal"><b><span style="font-size:10.0pt;font-family:Arial,sans-serif">三、福利待遇<o:p></o:p></span></b></p><p class="MsoListParagraph" style="text-indent:-18pt"><span style="font-family:Symbol">·<span>&nbsp;&nbsp;&nbsp;</span></span><span style="font-size:10.0pt;font-family:Arial,sans-serif">入职即缴纳五险一金，享受带薪年假、节日礼品和年度体检；<o:p></o:p></span></p><p class="MsoListParagraph" style="text-indent:-18pt"><span style="font-family:Symbol">·<span>&nbsp;&nbsp;&nbsp;</span></span><span style="font-size:10.0pt;font-family:Arial,sans-serif">提供免费工作餐、员工公寓及上下班班车；<o:p></o:p></span></p><p class="MsoListParagraph" style="text-indent:-18pt"><span style="font-family:Symbol">·<span>&nbsp;&nbsp;&nbsp;</span></span><span style="font-size:10.0pt;font-family:Arial,sans-serif">实行一对一导师制，设有技术与管理双通道晋升体系。<o:p></o:p></span></p>
    <p class="MsoNormal"><b><span style="font-size:10.0pt;font-family:Arial,sans-serif">四、应聘流程<o:p></o:p></span></b></p><p class="MsoNormal"><span style="font-size:10.0pt;font-family:Arial,sans-serif">网上投递、简历筛选、专业笔试、技术面试、发放录用通知。请将个人简历、成绩单及获奖证书扫描件合并为一个文件，并以“学校+专业+姓名”命名。我们将在收到材料后十个工作日内与通过初选的同学联系，招聘全程不收取任何费用。<o:p></o:p></span></p><p class="MsoNormal">&nbsp;</p>
- title: 测试开发实习生
  company: 杭州衡岳智控股份有限公司
  location: 浙江省杭州市
  date_posted: 2022-10-12 15:20
  employment_type: 实习
  labels:
    location:
    - 浙江省杭州市
    - 杭州市
    - 杭州
    date_posted:
    - 2022-10-12 15:20
    - '2022-10-12'
    salary: []
  body: |-
    杭州衡岳智控股份有限公司成立于2006年，专注于工业传感器及自动化检测设备的研发、生产与销售，现有员工八百余人，产品广泛应用于汽车、新能源和轨道交通等行业。因业务发展需要，现面向高校招聘测试开发实习生，欢迎有志于智能制造的同学加入。<br><br>
    一、岗位职责<br>- 参与新产品的需求分析、方案设计和样机调试，按计划完成开发任务；<br>- 编写设计文档与测试报告，配合完成产品认证及专利申请；<br>- 跟进试产过程，分析并解决生产和客户现场出现的技术问题；<br>- 与结构、工艺和质量部门协作，持续改进产品的可靠性。<br><br>
    二、任职要求<br>- 本科及以上学历，电子信息、自动化、测控技术等相关专业；<br>- 熟悉模拟电路和数字电路，掌握C语言，能熟练使用示波器等常用仪器；<br>- 通过大学英语四级，能够阅读英文技术资料；<br>- 做事踏实，善于沟通，有电子设计竞赛获奖经历者优先。<br><br>
    三、福利待遇<br>- 入职即缴纳五险一金，享受带薪年假、节日礼品和年度体检；<br>- 提供免费工作餐、员工公寓及上下班班车；<br>- 实行一对一导师制，设有技术与管理双通道晋升体系。<br><br>
    四、应聘流程<br>网上投递、简历筛选、专业笔试、技术面试、发放录用通知。请将个人简历、成绩单及获奖证书扫描件合并为一个文件，并以“学校+专业+姓名”命名。我们将在收到材料后十个工作日内与通过初选的同学联系，招聘全程不收取任何费用。<br><br>
