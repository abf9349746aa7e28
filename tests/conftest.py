import logging

import pytest

pytest.register_assert_rewrite("support")


@pytest.fixture(autouse=True)
def no_weasyprint_warnings(caplog):
    """WeasyPrint logs what it cannot do and carries on. Here that fails the test."""
    caplog.set_level(logging.WARNING, "weasyprint")
    yield
    records = [record for phase in ("setup", "call") for record in caplog.get_records(phase)]
    assert [record.getMessage() for record in records if record.name.startswith("weasyprint")] == []
