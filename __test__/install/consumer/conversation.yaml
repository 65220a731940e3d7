- name: a position picks from the options
  steps:
    - show: [Research, Sprint Board]
    - { say: the second one, executes: Sprint Board }
