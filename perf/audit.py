"""Time an audit: python perf/audit.py MATRIX.csv [the audit's options]"""

import json
import sys

from workload import AGENTSIM, measure

found = measure([*AGENTSIM, "audit", *sys.argv[1:], "--json"])
findings = json.loads(found.output)
print(f"{findings['models']} models, {findings['items']} items: {found.seconds:.1f} s, {found.megabytes:.0f} MB")
print(findings["verdict"], {name: round(fit["heldout_log_loss"], 3) for name, fit in findings["fits"].items()})
