import pytest

from tests.crawl.server import Server


@pytest.fixture
def serve():
    """Starts servers, each a host of its own."""
    servers = []

    def start(default=None, tls=None):
        servers.append(Server(default, tls))
        return servers[-1]

    yield start
    for server in servers:
        server.close()


@pytest.fixture
def server(serve):
    return serve()


@pytest.fixture
def site(serve, tmp_path):
    from tests.crawl.scenario import Scenario

    return Scenario(serve, tmp_path / "jobs.db")
