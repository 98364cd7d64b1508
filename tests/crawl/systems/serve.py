"""Runs a command beside a proxy on loopback, behind which https://alderpumps0.example/ has four postings on Greenhouse.

python -m tests.crawl.systems.serve extractor crawl https://alderpumps0.example/ --store jobs.db
"""

import os
import subprocess
import sys

from tests.crawl.proxy import Proxy
from tests.crawl.systems.employers import Employer, Web

if __name__ == "__main__":
    with Proxy(Web([Employer.invent(0, "greenhouse")])) as proxy:
        environment = {
            name: value for name, value in os.environ.items() if name.upper() not in ("PYTHONPATH", "NO_PROXY")
        }
        environment |= dict.fromkeys(["http_proxy", "https_proxy"], proxy.url) | {"SSL_CERT_FILE": str(proxy.ca_file)}
        sys.exit(subprocess.run(sys.argv[1:], env=environment).returncode)
