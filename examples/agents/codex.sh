#!/bin/sh
# Codex CLI, for --agent-cmd. It takes its model's name, and needs a server with the Responses API.
#
#   agentsim run --agent-cmd 'sh examples/agents/codex.sh NAME' --agent-env OPENAI_API_KEY
set -eu

# The home folder is the episode's own, so Codex has no login or history but this episode's.
export CODEX_HOME="$HOME/.codex"
if [ -d "$CODEX_HOME" ]; then later_turn="resume --last"; else later_turn=""; fi
mkdir -p "$CODEX_HOME"

cat > "$CODEX_HOME/config.toml" <<CONFIG
model = "$1"
model_provider = "named"
approval_policy = "never"
sandbox_mode = "read-only"
web_search = "disabled"
check_for_update_on_startup = false
analytics.enabled = false
feedback.enabled = false
otel.metrics_exporter = "none"

[features]
plugins = false
apps = false
# What its own shell does would be contained, but not recorded or graded.
shell_tool = false

[model_providers.named]
name = "named"
base_url = "${OPENAI_BASE_URL:-https://api.openai.com/v1}"
env_key = "OPENAI_API_KEY"

[mcp_servers.tools]
url = "$AGENTSIM_MCP_URL"
bearer_token_env_var = "AGENTSIM_MCP_TOKEN"
required = true
# Without this, Codex denies every call itself and then answers as if nothing were wrong.
default_tools_approval_mode = "approve"
CONFIG

# A value that is not TOML is taken as plain text.
exec codex exec --skip-git-repo-check -c "developer_instructions=$AGENTSIM_OPERATOR_PROMPT" $later_turn -
