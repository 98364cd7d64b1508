from tests.output.fixtures import browser, launch, listener, tab  # noqa: F401
