language: zh
kind: listing
template: |
  <!DOCTYPE html><html><head><meta charset="utf-8"><title>职位信息-江澜理工大学就业信息网</title><meta name="viewport" content="width=device-width, initial-scale=1"><link rel="shortcut icon" href="/favicon.ico">{% for a in ['base','layout','forms','print'] %}<link rel="stylesheet" type="text/css" href="/static/css/{{a}}.css?v=32">{% endfor %}{% for a in ['vendor','menu','site'] %}<script src="/static/js/{{a}}.min.js"></script>{% endfor %}<script>var _stats = _stats || []; _stats.push(['site', '6217']); _stats.push(['pageview']);</script></head><body><div class="header"><img src="/logo.png" alt="江澜理工大学就业信息网"><a href="/stu">学生登录</a> <a href="/com">单位登录</a></div><ul class="nav">{% for m in '首页 通知公告 招聘公告 职位信息 宣讲会 双选会 就业指导 政策法规 下载中心 联系我们'.split() %}<li><a href="/module/{{loop.index}}">{{m}}</a></li>{% endfor %}</ul><div class="wrap"><div class="pos">当前位置：<a href="/">首页</a> &gt; 职位信息</div><div class="sx">{% for h,o in [('工作城市','不限 北京 上海 武汉 深圳 杭州 成都'),('单位性质','不限 国有企业 民营企业 三资企业 事业单位'),('学历要求','不限 本科 硕士 博士')] %}<dl><dt>{{h}}：</dt><dd>{% for x in o.split() %}<a href="?f={{loop.index}}">{{x}}</a>{% endfor %}</dd></dl>{% endfor %}</div><div class="zwBox"><ul class="zwHead"><li class="span1">职位名称</li><li class="span2">单位名称</li><li class="span3">工作地点</li><li class="span4">月薪</li><li class="span5">学历</li><li class="span6">发布日期</li></ul>{% for r in rows %}<ul class="zwList"><li class="span1">{% if page==1 and loop.first %}<span class="zd">[置顶]</span>{% endif %}<a href="{{r.url}}" target="_blank" title="{{r.title}}">{{r.title}}</a></li><li class="span2"><a href="/company/view/id/{{700+loop.index}}">{{r.company}}</a></li><li class="span3">{{r.location}}</li><li class="span4">{{r.salary}}</li><li class="span5">{{r.edu}}</li><li class="span6">{{r.date_posted}}</li></ul>{% endfor %}</div><div class="pages">共2146条 <a href="?page=1">首页</a>{% for i in range(1,6) %}<a href="?page={{i}}">{{i}}</a>{% endfor %}<a href="?page={{page+1}}">下一页</a></div></div><div class="footer">{% for group in '服务指南|注册流程|简历填写|常见问题|防骗提示|意见反馈|找回密码;单位服务|发布职位|简历搜索|展位预订|资质审核|联系客服;友情链接|人事考试|社保查询|档案查询|创业服务|职业培训|人才政策'.split(';') %}{% set g = group.split('|') %}{% set outer = loop.index %}<div class="c-linklist"><strong>{{g[0]}}</strong> {% for x in g[1:] %}<span class="c-linklist-link"><a href="/info/{{outer}}-{{loop.index}}" title="{{x}}">{{x}}</a></span> {% endfor %}</div>{% endfor %}版权所有：江澜理工大学学生就业指导中心 地址：湖北省武汉市学苑路88号 邮编：430070</div></body></html>
pages:
- page: 1
  rows:
  - title: 电气设计工程师（2022届）
    company: 中澜电力设计院有限公司
    location: 湖北省武汉市
    salary: 8000-10000
    edu: 硕士
    date_posted: '2021-10-08'
    url: /job/view/id/1204038
    labels:
      salary:
      - min: 8000
        max: 10000
        currency: CNY
  - title: 嵌入式软件开发
    company: 深圳市芯屿科技有限公司
    location: 广东省深圳市
    salary: 13000-18000
    edu: 本科
    date_posted: '2021-10-14'
    url: /job/view/id/1204078
    labels:
      salary:
      - min: 13000
        max: 18000
        currency: CNY
  - title: 管理培训生
    company: 禾川岭食品集团
    location: 四川省成都市
    salary: 6000-8000
    edu: 本科
    date_posted: '2021-10-14'
    url: /job/view/id/1204120
    labels:
      salary:
      - min: 6000
        max: 8000
        currency: CNY
  - title: 高中物理教师
    company: 宜昌市青屏外国语学校
    location: 湖北省宜昌市
    salary: 面议
    edu: 本科
    date_posted: '2021-10-13'
    url: /job/view/id/1204153
    labels:
      salary: []
  - title: 施工技术员
    company: 楚岳路桥工程有限公司
    location: 全国
    salary: 7000-9000
    edu: 本科
    date_posted: '2021-10-13'
    url: /job/view/id/1204188
    labels:
      salary:
      - min: 7000
        max: 9000
        currency: CNY
  - title: 算法工程师
    company: 杭州观岚智能技术有限公司
    location: 浙江省杭州市
    salary: 20000以上
    edu: 硕士
    date_posted: '2021-10-12'
    url: /job/view/id/1204225
    labels:
      salary:
      - min: 20000
        max: null
        currency: CNY
- page: 2
  rows:
  - title: 工艺工程师
    company: 常州锂澄新能源有限公司
    location: 江苏省常州市
    salary: 8000-11000
    edu: 本科
    date_posted: '2021-10-12'
    url: /job/view/id/1204264
    labels:
      salary:
      - min: 8000
        max: 11000
        currency: CNY
  - title: 审计助理
    company: 信珩会计师事务所
    location: 北京市
    salary: 6000-7000
    edu: 本科
    date_posted: '2021-10-11'
    url: /job/view/id/1204305
    labels:
      salary:
      - min: 6000
        max: 7000
        currency: CNY
  - title: 材料研发员
    company: 湘麓新材料研究院
    location: 湖南省长沙市
    salary: 面议
    edu: 博士
    date_posted: '2021-10-11'
    url: /job/view/id/1204337
    labels:
      salary: []
  - title: 海外销售代表
    company: 厦门鹭帆照明股份有限公司
    location: 福建省厦门市
    salary: 7000-12000
    edu: 本科
    date_posted: '2021-10-10'
    url: /job/view/id/1204371
    labels:
      salary:
      - min: 7000
        max: 12000
        currency: CNY
  - title: 船体结构设计师
    company: 沪澄船舶工程有限公司
    location: 上海市
    salary: 10000-14000
    edu: 硕士
    date_posted: '2021-10-09'
    url: /job/view/id/1204407
    labels:
      salary:
      - min: 10000
        max: 14000
        currency: CNY
