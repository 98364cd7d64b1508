from tests.output.fixtures import browser, launch, listener, tab  # noqa: F401


def pytest_addoption(parser):
    parser.addoption("--firefox", action="store_true", help="run only the tests that use a browser, and in Firefox")


def pytest_collection_modifyitems(config, items):
    if config.getoption("firefox"):
        items[:] = [item for item in items if "launch" in item.fixturenames]
