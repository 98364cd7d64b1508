# Oracle Recruiting Cloud: the resources that a board's own page asks for. They do not name the employer.
version: 2
domain: jobs
hosts: [oraclecloud.com, oraclecloud.eu]
paths:
- /hcmUI/CandidateExperience/[\w-]+/sites/{token}
- /hcmRestApi/resources/[\w.]+/recruitingCEJobRequisition\S*?siteNumber(?:=|%3D)(?P<token>[\w-]+)
board: '{origin}/hcmUI/CandidateExperience/en/sites/{token}'
has_default_board: true  # a site that is not known gets the postings of the host's default site
lists:
- url: '{origin}/hcmRestApi/resources/latest/recruitingCEJobRequisitions?onlyData=true&expand=requisitionList.secondaryLocations&finder=findReqs;siteNumber={token},limit=200,offset={offset}'
  size: 200
  total: items/TotalJobsCount
  empty: items/TotalJobsCount = 0
  cap: 10000
detail:
  link: /job/(?P<id>[\w-]+)
  url: '{origin}/hcmRestApi/resources/latest/recruitingCEJobRequisitionDetails?onlyData=true&expand=all&finder=ById;Id=%22{id}%22,siteNumber={token}'
layouts:
- kind: listing
  record: items/requisitionList[Id]
  fill: {location: 0.9, date_posted: 1}
  fields: &fields
    title: Title
    location: {xpath: '. | secondaryLocations', parts: [PrimaryLocation | Name]}
    department: Department
    date_posted: PostedDate
    valid_through: PostingEndDate
    employment_type: JobSchedule
    workplace: WorkplaceType
    job_id: Id
    url: concat($board, '/job/', Id)
- kind: detail
  record: items[Id]
  fill: {description: 1}
  fields:
    <<: *fields
    date_posted: ExternalPostedStartDate
    valid_through: ExternalPostedEndDate
    salary: requisitionFlexFields[contains(Prompt, 'Salary Range') or contains(Prompt, 'Pay Range')]/Value
    education: StudyLevel
    description: {xpath: ., parts: [ExternalDescriptionStr, ExternalResponsibilitiesStr, ExternalQualificationsStr]}
