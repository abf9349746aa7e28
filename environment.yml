# Python, Pango and Sheetpress in one step, on Windows, macOS or Linux. In this folder, run:
#   conda env create
#   conda activate sheetpress
name: sheetpress
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python>=3.11,<3.15
  - pango
  - pip
  - pip:
      - .
