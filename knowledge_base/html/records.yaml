# How extracted records join the net.

# A field whose values are things in their own right, by its `schema` property in the domain's model, else by its role.
things:
  hiringOrganization: {relation: offeredBy, is_a: Organization}
  jobLocation: {relation: locatedIn, is_a: Place}
  skills: {relation: requires, is_a: DefinedTerm}
  brand: {relation: madeBy, is_a: Brand}
  manufacturer: {relation: madeBy, is_a: Organization}
  worksFor: {relation: worksFor, is_a: Organization}
  performer: {relation: givenBy, is_a: Person}
  owner: {relation: belongsTo, is_a: Thing}
  place: {relation: locatedIn, is_a: Place}
  tags: {relation: taggedWith, is_a: DefinedTerm}

# schema.org's classes, each with the next wider one.
schema_classes:
  JobPosting: Intangible
  DefinedTerm: Intangible
  Brand: Intangible
  WebPage: CreativeWork
  Intangible: Thing
  CreativeWork: Thing
  Organization: Thing
  Place: Thing
  Person: Thing
  Product: Thing
  Event: Thing
