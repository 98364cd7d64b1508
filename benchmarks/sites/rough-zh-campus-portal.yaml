language: zh
kind: listing
template: '<!DOCTYPE html><html lang="zh"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1"><title>社会招聘 - 星跃科技招聘官网</title>{% for i in range(5) %}<link rel="preload"
  as="script" href="/static/chunks/{{i*173+41}}.0df27c64.js">{% endfor %}<link rel="stylesheet" href="/static/main.0df27c64.css"></head>

  <body><div id="app"><div class="nav__2kLx9"><img alt="星跃"><ul>{% for x in [''首页'', ''社会招聘'', ''校园招聘'', ''产品与技术'', ''成长与回报'', ''登录''] %}<li><a href="/{{x|lower|replace(" ","-")|urlencode}}">{{x}}</a></li>{%
  endfor %}</ul></div><div class="banner__1Qw3e"><h1>和优秀的人，做有挑战的事</h1><input placeholder="搜索职位"></div><div class="wrap__3HdTq"><div class="filter__9aBcd"><div><h4>职位类别</h4><ul>{% for x in [''研发'', ''运营'',
  ''产品'', ''销售'', ''设计'', ''职能''] %}<li><a href="/{{x|lower|replace(" ","-")|urlencode}}">{{x}}</a></li>{% endfor %}</ul></div><div><h4>工作城市</h4><ul>{% for x in [''北京'', ''上海'', ''深圳'', ''杭州'', ''成都'']
  %}<li><a href="/{{x|lower|replace(" ","-")|urlencode}}">{{x}}</a></li>{% endfor %}</ul></div></div><div class="right__Zx81p"><div class="count__1mN0o">开启新的工作（{{total}}）</div><div class="items__q1i5a">{%
  for r in rows %}<a href="{{r.url|e}}" target="_blank"><div class="item__1giWi"><div class="head__37qOe"><span class="clamp-text">{{r.title|e}}</span>{% if r.hot %}<span class="ux-tag">急招</span>{% endif
  %}</div><div class="sub__3sRa3"><span>{{r.location|e}}</span><div class="divider__3u51h"></div><span class="info__2kq">{{r.employment_type|e}}</span><div class="divider__3u51h"></div><span class="info__2kq">{{r.bg}}</span><div
  class="divider__3u51h"></div><span>职位 ID：A{{r.url[-13:-7]}}</span></div><div class="clamp__3ZDgU">1、负责相关业务方向的规划与落地，对结果负责；<br>2、与上下游团队紧密协作，持续改进流程和效率；<br>3、跟踪行业动态，沉淀方法与经验。</div>{% if r.date_posted %}<div
  class="foot__8Ujm">{{r.date_posted|e}}</div>{% endif %}</div></a>{% endfor %}</div><ul>{% for x in [''1'', ''2'', ''3'', ''4'', ''5'', ''下一页''] %}<li><a href="/{{x|lower|replace(" ","-")|urlencode}}">{{x}}</a></li>{%
  endfor %}</ul></div></div><div class="footer__Lk2"><div><h4>联系我们</h4><ul>{% for x in [''候选人反馈'', ''招聘常见问题''] %}<li><a href="/{{x|lower|replace(" ","-")|urlencode}}">{{x}}</a></li>{% endfor %}</ul></div><div><h4>相关网站</h4><ul>{%
  for x in [''公司官网'', ''技术博客'', ''隐私政策''] %}<li><a href="/{{x|lower|replace(" ","-")|urlencode}}">{{x}}</a></li>{% endfor %}</ul></div><p>© 2012-2025 星跃科技</p></div></div></body></html>'
pages:
- rows:
  - title: 内容运营-生活服务
    location: 深圳
    date_posted: 2025-03-30 发布
    employment_type: 外包
    url: /experienced/position/8041991/detail
    bg: 企业服务事业群
    labels:
      company: null
      date_posted:
      - 2025-03-30 发布
      - '2025-03-30'
      salary: []
  - title: 数据分析师-国际化
    location: 北京、上海
    date_posted: 2025-03-30 发布
    employment_type: 正式
    url: /experienced/position/2963647/detail
    bg: 平台事业群
    labels:
      company: null
      date_posted:
      - 2025-03-30 发布
      - '2025-03-30'
      salary: []
  - title: 视觉设计师
    location: 上海
    date_posted: 2025-04-15 发布
    employment_type: 正式
    url: /experienced/position/5596012/detail
    bg: 企业服务事业群
    labels:
      company: null
      date_posted:
      - 2025-04-15 发布
      - '2025-04-15'
      salary: []
  - title: 法务顾问
    location: 杭州
    date_posted: 2025-03-30 发布
    employment_type: 正式
    url: /experienced/position/5893012/detail
    bg: 国际业务部
    labels:
      company: null
      date_posted:
      - 2025-03-30 发布
      - '2025-03-30'
      salary: []
  - title: 推荐算法工程师
    location: 北京
    date_posted: 2025-04-18 发布
    employment_type: 正式
    url: /experienced/position/5598602/detail
    bg: 平台事业群
    hot: 1
    labels:
      company: null
      date_posted:
      - 2025-04-18 发布
      - '2025-04-18'
      salary: []
  - title: 大客户销售经理
    location: 杭州
    date_posted: 2025-03-30 发布
    employment_type: 正式
    url: /experienced/position/9459685/detail
    bg: 企业服务事业群
    hot: 1
    labels:
      company: null
      date_posted:
      - 2025-03-30 发布
      - '2025-03-30'
      salary: []
  - title: 测试开发工程师-飞聊
    location: 成都
    date_posted: 2025-03-30 发布
    employment_type: 正式
    url: /experienced/position/5506461/detail
    bg: 企业服务事业群
    hot: 1
    labels:
      company: null
      date_posted:
      - 2025-03-30 发布
      - '2025-03-30'
      salary: []
  - title: 后端开发工程师-电商
    location: 成都
    date_posted: 2025-04-15 发布
    employment_type: 外包
    url: /experienced/position/5652810/detail
    bg: 平台事业群
    labels:
      company: null
      date_posted:
      - 2025-04-15 发布
      - '2025-04-15'
      salary: []
  - title: 用户研究专家
    location: 成都
    date_posted: 2025-03-30 发布
    employment_type: 正式
    url: /experienced/position/7908906/detail
    bg: 平台事业群
    labels:
      company: null
      date_posted:
      - 2025-03-30 发布
      - '2025-03-30'
      salary: []
  - title: 高级产品经理（商业化）
    location: 北京
    date_posted: 2025-03-30 发布
    employment_type: 正式
    url: /experienced/position/5102659/detail
    bg: 国际业务部
    labels:
      company: null
      date_posted:
      - 2025-03-30 发布
      - '2025-03-30'
      salary: []
  n: 1
  total: 4127
- rows:
  - title: 用户研究专家
    location: 深圳
    date_posted: 2025-04-18 发布
    employment_type: 外包
    url: /experienced/position/6273036/detail
    bg: 企业服务事业群
    hot: 1
    labels:
      company: null
      date_posted:
      - 2025-04-18 发布
      - '2025-04-18'
      salary: []
  - title: 内容运营-生活服务
    location: 上海
    date_posted: 2025-03-30 发布
    employment_type: 正式
    url: /experienced/position/1468131/detail
    bg: 平台事业群
    labels:
      company: null
      date_posted:
      - 2025-03-30 发布
      - '2025-03-30'
      salary: []
  - title: 推荐算法工程师
    location: 北京、上海
    date_posted: 2025-04-15 发布
    employment_type: 正式
    url: /experienced/position/1092086/detail
    bg: 企业服务事业群
    labels:
      company: null
      date_posted:
      - 2025-04-15 发布
      - '2025-04-15'
      salary: []
  - title: 后端开发工程师-电商
    location: 杭州
    date_posted: 2025-04-15 发布
    employment_type: 外包
    url: /experienced/position/1278754/detail
    bg: 国际业务部
    labels:
      company: null
      date_posted:
      - 2025-04-15 发布
      - '2025-04-15'
      salary: []
  - title: 测试开发工程师-飞聊
    location: 北京
    date_posted: 2025-04-15 发布
    employment_type: 正式
    url: /experienced/position/3149967/detail
    bg: 国际业务部
    hot: 1
    labels:
      company: null
      date_posted:
      - 2025-04-15 发布
      - '2025-04-15'
      salary: []
  - title: 数据分析师-国际化
    location: 成都
    date_posted: 2025-04-18 发布
    employment_type: 正式
    url: /experienced/position/6073578/detail
    bg: 平台事业群
    labels:
      company: null
      date_posted:
      - 2025-04-18 发布
      - '2025-04-18'
      salary: []
  - title: Android研发工程师
    location: 成都
    date_posted: 2025-03-30 发布
    employment_type: 正式
    url: /experienced/position/6210996/detail
    bg: 国际业务部
    labels:
      company: null
      date_posted:
      - 2025-03-30 发布
      - '2025-03-30'
      salary: []
  - title: 法务顾问
    location: 深圳
    date_posted: 2025-03-30 发布
    employment_type: 正式
    url: /experienced/position/1185300/detail
    bg: 企业服务事业群
    labels:
      company: null
      date_posted:
      - 2025-03-30 发布
      - '2025-03-30'
      salary: []
  - title: 高级产品经理（商业化）
    location: 北京
    date_posted: 2025-04-18 发布
    employment_type: 正式
    url: /experienced/position/1741451/detail
    bg: 平台事业群
    hot: 1
    labels:
      company: null
      date_posted:
      - 2025-04-18 发布
      - '2025-04-18'
      salary: []
  n: 2
  total: 863
