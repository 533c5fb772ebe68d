import pytest

from agentsim.models.connect import open_model
from agentsim.options.settings import Settings


@pytest.fixture
async def connect(short_pauses):
    """Open a model on a test's server."""
    models = []

    def open_one(server, **settings):
        models.append(open_model(Settings.of({"model": "openai/m", "base_url": server.url} | settings)))
        return models[-1]

    yield open_one
    for model in models:
        await model.close()
