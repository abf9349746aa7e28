import logging
import os

import pytest

pytest.register_assert_rewrite("support")


@pytest.fixture(autouse=True, scope="session")
def own_cache(tmp_path_factory):
    """Keep frames in a folder that all the tests of one run share, and never in the user's cache."""
    base = tmp_path_factory.getbasetemp()
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv(
            "SHEETPRESS_CACHE", str((base.parent if "PYTEST_XDIST_WORKER" in os.environ else base) / "cache")
        )
        yield


@pytest.fixture(autouse=True)
def no_weasyprint_warnings(caplog):
    """WeasyPrint logs what it cannot do and carries on. Here that fails the test."""
    caplog.set_level(logging.WARNING, "weasyprint")
    yield
    records = [record for phase in ("setup", "call") for record in caplog.get_records(phase)]
    assert [record.getMessage() for record in records if record.name.startswith("weasyprint")] == []
