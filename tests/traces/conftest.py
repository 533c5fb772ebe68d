from tests.views.conftest import browser, hostile_run, run

__all__ = ["browser", "hostile_run", "run"]
