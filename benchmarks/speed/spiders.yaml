# What a person would write for Scrapy: for each site of the corpus, an XPath to a listing's rows and one for each field.
42jobs-detail:
  fields:
    title: //div[contains(@class, "job-offer__header")]//h3
    company: //div[contains(@class, "job-offer__summary")]/a
    location: //div[contains(@class, "job-offer__summary")]/span[1]
    date_posted: //div[contains(@class, "job-offer__summary")]/span[2]
    description: //div[@class="job-offer__description"]
dice-detail-2010:
  fields:
    title: //dt[.="Title:"]/following-sibling::dd[1]
    company: //dt[.="Company:"]/following-sibling::dd[1]
    location: //dt[.="Location:"]/following-sibling::dd[1]
    date_posted: //dt[.="Date:"]/following-sibling::dd[1]
greenhouse-detail:
  fields:
    title: //h1[@class="app-title"]
    company: //span[@class="company-name"]
    location: //div[@class="location"]
    description: //div[@id="content"]
hh.ru-detail:
  fields:
    title: //h1
    company: //a[@itemprop="hiringOrganization"]
    location: //td[@class="l-content-colum-2 b-v-info-content"]
    salary: //td[@class="l-content-colum-1 b-v-info-content"]
    date_posted: //time[@itemprop="datePosted"]
    employment_type: //span[@itemprop="employmentType"]
    description: //div[contains(@class, "b-vacancy-desc")]
indeed-detail-2020:
  fields:
    title: //h1/text()
    company: //div[contains(@class, "jobsearch-InlineCompanyRating")]/div[1]
    location: //div[contains(@class, "jobsearch-InlineCompanyRating")]/div[last()]
    date_posted: //div[@class="jobsearch-JobMetadataFooter"]/text()[contains(., "ago")]
    description: //div[@id="jobDescriptionText"]
jobs.cz-detail:
  fields:
    title: //h1
    company: //span[contains(text(), "Společnost")]/following-sibling::p
    location: //a[@class="link-secondary link-underlined"]
    salary: //span[normalize-space(text())="Plat"]/following-sibling::p
    description: //div[contains(@class, "RichContent")]
linkedin-detail-2020:
  fields:
    title: //h1
    company: //span[@class="topcard__flavor"]
    location: //span[contains(@class, "topcard__flavor--bullet")]
    date_posted: //span[contains(@class, "posted-time-ago__text")]
    description: //div[contains(@class, "description__text")]
workindenmark-detail:
  fields:
    title: //h1[@class="widk-h1-black"]
    company: //h1[@class="widk-h1-black"]/following-sibling::div/h2
    date_posted: //dt[contains(text(), "Advertisement publi")]/following-sibling::dd[1]
    description: //h1[@class="widk-h1-black"]/following-sibling::div/div[@class="row"]
51job-listing-2016:
  rows: //div[@id="resultList"]/div[@class="el"]
  fields:
    title: p/a/@title
    url: p/a/@href
    company: span[@class="t2"]
    location: span[@class="t3"]
    salary: span[@class="t4"]
    date_posted: span[@class="t5"]
jobs.cz-listing:
  rows: //article[@class="SearchResultCard"]
  fields:
    title: .//h2
    url: .//h2/a/@href
    company: .//li[@class="SearchResultCard__footerItem"][1]
    location: .//li[@class="SearchResultCard__footerItem"][2]
lagou-listing-2018:
  rows: //li[contains(@class, "con_list_item")]
  fields:
    title: .//h3
    url: .//a[@class="position_link"]/@href
    company: .//div[@class="company_name"]/a
    location: .//span[@class="add"]/em
    salary: .//span[@class="money"]
    date_posted: .//span[@class="format-time"]
linkedin-listing-2023:
  rows: //ul[@class="jobs-search__results-list"]/li
  fields:
    title: .//h3
    url: .//a/@href
    company: .//h4
    location: .//span[@class="job-search-card__location"]
    date_posted: .//time
olx.pl-listing:
  rows: //div[@data-cy="l-card"]
  fields:
    title: .//h6
    url: a/@href
    date_posted: .//p[@class="css-l3c9zc"]
stepstone-listing:
  rows: //article[@data-at="job-item"]
  fields:
    title: .//a[@data-at="job-item-title"]//div[not(*)]
    url: .//a[@data-at="job-item-title"]/@href
    company: .//span[@data-at="job-item-company-name"]//text()[not(parent::style)]
    location: .//span[@data-at="job-item-location"]//text()[not(parent::style)]
    date_posted: .//time
weworkremotely-listing:
  rows: //li[a/div[contains(@class, "new-listing")]]
  fields:
    title: .//h3
    url: a/@href
    company: .//p[@class="new-listing__company-name"]
    date_posted: .//p[@class="new-listing__header__icons__date"]
christianbook:
  domain: products
  fields:
    name: //h1
    price: //div[contains(@class, "product-sale")]/em
    old_price: //div[@class="product-retail"]//strike
booksamillion:
  domain: products
  fields:
    name: //div[@class="module details"]/h2
    price: //td[@class="our-price"][starts-with(text(), "Online")]
    old_price: //td[@class="our-price"]/strike
    availability: //div[@class="availability_title_detail"]
beachaudio:
  domain: products
  fields:
    name: //title
    price: //div[@class="price2"]/span/span
builtin-detail:
  fields:
    title: //h1
    company: //a[starts-with(@href, "/company/")]/h2
    location: //div[i[contains(@class, "fa-location-dot")]]/following-sibling::div
    date_posted: //i[contains(@class, "fa-clock")]/following-sibling::span
    salary: //div[i[contains(@class, "fa-sack-dollar")]]/following-sibling::span
    description: //div[contains(@class, "html-parsed-content")]
