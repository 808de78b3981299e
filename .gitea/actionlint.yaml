self-hosted-runner:
  labels: [linux-amd64]
