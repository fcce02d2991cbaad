global:
  scrape_interval: 15s
  evaluation_interval: 15s

rule_files: [alerts.yml]

scrape_configs:
  - job_name: guandu
    authorization:
      credentials_file: /tmp/admin-token
    static_configs:
      - targets: ["guandu:8080"]
