from tests.crawl.systems.employers import Employer, Web

_EMPLOYERS = {
    "tern": ("Tern Pumps", "greenhouse"),
    "halden": ("Halden Foods", "workday"),
    "orrery": ("Orrery", "ashby"),
}


def prepare(reader):
    reader.employers = [
        Employer(name, token, system, number=n) for n, (token, (name, system)) in enumerate(_EMPLOYERS.items())
    ]
    for employer in reader.employers:
        for _ in range(4):
            employer.hire()
    reader.web, reader.crawls = Web(reader.employers), 0


def before(reader, command):
    reader.crawls += "extractor crawl" in command
    if reader.crawls == 2 and "extractor crawl" in command:
        reader.employers[0].jobs.pop(0)
        reader.employers[2].hire()
