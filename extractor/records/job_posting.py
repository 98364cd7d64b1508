"""The keys of a job posting's record, for type checkers and editors. Written by tools/generate_interface.py."""

from typing import TypedDict


class SalaryParts(TypedDict, total=False):
    min: float | None
    max: float | None
    currency: str | None
    period: str | None


class PlacesParts(TypedDict, total=False):
    city: str | None
    region: str | None
    country: str | None
    latitude: float | None
    longitude: float | None


class AnnualParts(TypedDict, total=False):
    min: float | None
    max: float | None
    currency: str | None


class YearsParts(TypedDict, total=False):
    min: float | None
    max: float | None


class JobPosting(TypedDict, total=False):
    _source: str
    _class: str
    _text: dict[str, str | list[str]]
    title: str
    company: str
    location: str
    date_posted: str
    valid_through: str
    salary: SalaryParts
    employment_type: str
    workplace: str
    experience: str
    education: str
    openings: float
    skills: list[str]
    job_id: str
    url: str
    description: str
    department: str
    apply_url: str
    places: list[PlacesParts]
    salary_annual: AnnualParts
    seniority: str
    experience_years: YearsParts
    education_level: str
    description_html: str
