language: zh
kind: none
template: |
  <!DOCTYPE html><html lang="zh"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1"><title>2027年春季班招生 – 启砚职业学校</title><link rel="icon" href="/favicon.ico"><link rel="canonical" href="https://qiyanxuexiao.example/peixun-kecheng"><link rel="stylesheet" href="https://qiyanxuexiao.example/assets/main.css"></head>
  <body><a class="skip" href="#content">跳到正文</a><nav class="navbar navbar-expand-lg"><a href="/" class="site-name"><img src="/assets/logo.svg" alt="" width="40" height="40">启砚职业学校</a><ul class="navbar-nav"><li class="nav-item"><a href="/section/28">学校概况</a></li><li class="nav-item"><a href="/section/29">课程中心</a></li><li class="nav-item"><a href="/section/30">师资力量</a></li><li class="nav-item"><a href="/section/31">学员作品</a></li><li class="nav-item"><a href="/section/32">在线报名</a></li></ul></nav>
  <div class="container"><div class="row"><div class="col-lg-8" id="content"><h1>2027年春季班招生</h1><p>以下课程均为小班授课，学费包含教材和实训材料，考核合格后颁发结业证书。</p><ul class="list"><li class="item"><a class="title" href="/kecheng/301.html">软件测试工程师</a><span class="city">成都·武侯区</span><span>全日制四个月</span><span class="price">学费12800元</span><span>招30人</span><time>2027-02-22</time></li>
  <li class="item"><a class="title" href="/kecheng/302.html">电商运营专员</a><span class="city">成都·锦江区</span><span>周末班</span><span class="price">学费4600元</span><span>招25人</span><time>2027-02-27</time></li>
  <li class="item"><a class="title" href="/kecheng/303.html">初级会计</a><span class="city">重庆·渝中区</span><span>晚班</span><span class="price">学费2800元</span><span>招40人</span><time>2027-03-01</time></li>
  <li class="item"><a class="title" href="/kecheng/304.html">室内设计师</a><span class="city">成都·武侯区</span><span>全日制六个月</span><span class="price">学费15800元</span><span>招20人</span><time>2027-03-08</time></li>
  <li class="item"><a class="title" href="/kecheng/305.html">西式面点师</a><span class="city">绵阳</span><span>周末班</span><span class="price">学费5200元</span><span>招16人</span><time>2027-03-13</time></li></ul></div>
  <div class="col-lg-4"><div class="card"><div class="card-body"><h5 class="card-title">报名须知</h5><p>年满十八周岁即可报名，开课前七天可全额退还学费。</p><ul class="list-unstyled"><li><a href="/section/28">收费标准</a></li><li><a href="/section/29">免费试听</a></li><li><a href="/section/30">校区地址</a></li></ul></div></div></div></div></div>
  <footer class="py-4"><a href="/section/28">隐私政策</a> <a href="/section/29">用户协议</a> <a href="/section/30">网站地图</a> <a href="/section/31">联系我们</a> <small>© 2027 启砚职业学校. 版权所有</small></footer>
  <div class="notice-bottom"><p>本站使用 Cookie 保存您的偏好并统计访问量，您可以随时更改设置。</p><button type="button">同意</button></div><script src="/assets/site.js" defer></script></body></html>
pages: [{}]
