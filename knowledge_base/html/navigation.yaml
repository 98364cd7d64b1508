# What text analysis leaves out of a page. An element that holds most of the page's text is always kept.
tags: nav form footer aside dialog menu button label noscript legend
roles: navigation banner contentinfo complementary search dialog alertdialog menu menubar tablist toolbar tooltip
# Whole words of a class or id: "site-footer" and "siteFooter" both hold "footer".
names: >-
  nav navbar navigation menu submenu breadcrumb breadcrumbs footer sidebar masthead topbar cookie cookies consent gdpr
  pagination pager modal popup dropdown tooltip share sharing social newsletter advert ads similar related recommended
  recommendations login signin signup hidden skip copyright
