# The worker's image where it cannot be assembled from the running interpreter. AGENTSIM_BASE_IMAGE sets BASE.
ARG BASE=python:3.12-slim
FROM ${BASE}
USER 0
ARG PYDANTIC=pydantic
# The exec form, because a base need not have a shell.
RUN ["python", "-c", "import importlib.util, os, subprocess, sys; importlib.util.find_spec('pydantic') or subprocess.check_call([sys.executable, '-m', 'pip', 'install', '--no-cache-dir', os.environ['PYDANTIC']])"]
COPY packages /opt/agentsim
RUN ["python", "-m", "compileall", "-q", "/opt/agentsim"]
ENV PYTHONPATH=/opt/agentsim
LABEL agentsim=image
USER 65534:65534
