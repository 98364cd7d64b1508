# How schema.org nests the properties that a domain's fields name under `schema`. Any other is written as it is.

paths:  # where a value goes
  hiringOrganization: hiringOrganization.name
  jobLocation: jobLocation.address
  employmentUnit: employmentUnit.name
  potentialAction: potentialAction.target
  brand: brand.name
  manufacturer: manufacturer.name
  worksFor: worksFor.name
  performer: performer.name
  price: offers.price
  availability: offers.availability
  streetAddress: address.streetAddress
  addressLocality: address.addressLocality
  addressRegion: address.addressRegion
  addressCountry: address.addressCountry
  postalCode: address.postalCode

types:  # of the objects on the way
  hiringOrganization: Organization
  jobLocation: Place
  employmentUnit: Organization
  potentialAction: ApplyAction
  brand: Brand
  manufacturer: Organization
  worksFor: Organization
  performer: Person
  offers: Offer
  address: PostalAddress

values:  # where schema.org has its own. A value that is not listed is left out.
  jobLocationType: {remote: TELECOMMUTE}
  credentialCategory:  # the five that Google knows
    secondary: high school
    vocational: associate degree
    bachelor: bachelor degree
    master: postgraduate degree
    doctorate: postgraduate degree
  availability: {InStock: "https://schema.org/InStock", OutOfStock: "https://schema.org/OutOfStock"}

required:  # by Google
  JobPosting: [title, description, datePosted, hiringOrganization, jobLocation or applicantLocationRequirements]

credentials:  # properties whose level is written as a credential
  - educationRequirements

remote:  # where this property has this value, the places say where a person may live
  property: jobLocationType
  value: TELECOMMUTE
  places: applicantLocationRequirements

classes:  # that schema.org knows by another name
  Contact: Person
  Seminar: Event
