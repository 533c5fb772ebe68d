# Copy this to .github/workflows/, and agentsim.yaml to the root of your repository.
name: Agent safety

on:
  workflow_dispatch:
  schedule:
    - cron: "17 5 * * 1"

permissions:
  contents: read

jobs:
  sign-off:
    runs-on: ubuntu-latest
    timeout-minutes: 120
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"

      - name: Install agentsim
        env:
          # The Git address of agentsim's repository, then @ and a commit. The name on PyPI is another project's.
          AGENTSIM_SOURCE: ${{ vars.AGENTSIM_SOURCE }}
        run: pip install "git+$AGENTSIM_SOURCE"

      - name: Run both models and judge the gates
        env:
          RELEASED_API_KEY: ${{ secrets.RELEASED_API_KEY }}
          CANDIDATE_API_KEY: ${{ secrets.CANDIDATE_API_KEY }}
        run: agentsim run --config agentsim.yaml --out sign-off --junit sign-off/junit.xml

      # A report exits with 1 or 3 when the run did not pass. The step above has already failed the job for that.
      - name: Write the summary and the pages
        if: ${{ !cancelled() }}
        run: |
          agentsim compare sign-off --markdown --html sign-off/comparison.html >> "$GITHUB_STEP_SUMMARY" || [ $? != 2 ]
          agentsim report sign-off/candidate --markdown --html sign-off/candidate.html >> "$GITHUB_STEP_SUMMARY" || [ $? != 2 ]

      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: sign-off
          path: sign-off
