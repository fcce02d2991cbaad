rule_files: [../../deploy/prometheus/alerts.yml]

tests:
  - name: A restart is no outage
    interval: 1m
    input_series:
      - { series: 'up{job="guandu"}', values: 1 0 1 1 0x5 }
    alert_rule_test:
      - { alertname: GuanduDown, eval_time: 2m, exp_alerts: [] }
      - { alertname: GuanduDown, eval_time: 5m, exp_alerts: [] }
      - alertname: GuanduDown
        eval_time: 6m
        exp_alerts:
          - exp_labels: { severity: critical, job: guandu }
            exp_annotations:
              summary: The server does not answer, or refuses the token that Prometheus has.

  - name: Draining for a moment is no fault
    interval: 1m
    input_series:
      - { series: 'guandu_ready', values: 1 0 1 1 0x5 }
    alert_rule_test:
      - { alertname: GuanduNotReady, eval_time: 2m, exp_alerts: [] }
      - { alertname: GuanduNotReady, eval_time: 5m, exp_alerts: [] }
      - alertname: GuanduNotReady
        eval_time: 6m
        exp_alerts:
          - exp_labels: { severity: critical }
            exp_annotations:
              summary: The server runs but takes no players.

  - name: One failed commit is told at once, and an old one is not
    interval: 1m
    input_series:
      - { series: 'guandu_commit_failures_total', values: 3x10 4 4 }
    alert_rule_test:
      - { alertname: GuanduCommitsFailing, eval_time: 10m, exp_alerts: [] }
      - alertname: GuanduCommitsFailing
        eval_time: 11m
        exp_alerts:
          - exp_labels: { severity: critical }
            exp_annotations:
              summary: Moves cannot be stored. Look for a full disk, or a tool that locks the database.

  - name: Slow commands count once they are more than one in a hundred
    interval: 1m
    input_series:
      - { series: 'guandu_command_seconds_bucket{le="0.25"}', values: 0+995x20 20850+950x20 }
      - { series: 'guandu_command_seconds_bucket{le="0.5"}', values: 0+1000x41 }
      - { series: 'guandu_command_seconds_bucket{le="+Inf"}', values: 0+1000x41 }
    alert_rule_test:
      - { alertname: GuanduCommandsSlow, eval_time: 20m, exp_alerts: [] }
      - { alertname: GuanduCommandsSlow, eval_time: 28m, exp_alerts: [] }
      - alertname: GuanduCommandsSlow
        eval_time: 35m
        exp_alerts:
          - exp_labels: { severity: warning }
            exp_annotations:
              summary: One command in a hundred takes more than 250 ms.

  - name: A queue that stays long is named
    interval: 1m
    input_series:
      - { series: 'guandu_queue_depth{queue="writer"}', values: 500 0 101x10 }
      - { series: 'guandu_queue_depth{queue="io"}', values: 100x12 }
    alert_rule_test:
      - { alertname: GuanduQueueLong, eval_time: 6m, exp_alerts: [] }
      - alertname: GuanduQueueLong
        eval_time: 7m
        exp_alerts:
          - exp_labels: { severity: warning, queue: writer }
            exp_annotations:
              summary: More than 100 tasks wait in the writer queue.

  - name: A log that stays large is told
    interval: 1m
    input_series:
      - { series: 'guandu_wal_bytes', values: 67108864x15 300000000x15 }
    alert_rule_test:
      - { alertname: GuanduWalLarge, eval_time: 15m, exp_alerts: [] }
      - { alertname: GuanduWalLarge, eval_time: 25m, exp_alerts: [] }
      - alertname: GuanduWalLarge
        eval_time: 26m
        exp_alerts:
          - exp_labels: { severity: warning }
            exp_annotations:
              summary: The write-ahead log is over 256 MiB. Look for a tool that keeps a read open.

  - name: A failed backup is told for an hour
    interval: 1m
    input_series:
      - { series: 'guandu_backup_failures_total', values: 0x9 1x80 }
    alert_rule_test:
      - { alertname: GuanduBackupFailed, eval_time: 9m, exp_alerts: [] }
      - { alertname: GuanduBackupFailed, eval_time: 75m, exp_alerts: [] }
      - alertname: GuanduBackupFailed
        eval_time: 60m
        exp_alerts:
          - exp_labels: { severity: warning }
            exp_annotations:
              summary: A backup failed in the last hour. The log says why.

  - name: A backup grows old after two days, and none at all is not an old one
    interval: 1m
    input_series:
      - { series: 'guandu_last_backup_timestamp_seconds{instance="a"}', values: 3600x3000 }
      - { series: 'guandu_last_backup_timestamp_seconds{instance="b"}', values: 0x3000 }
    alert_rule_test:
      - { alertname: GuanduBackupOld, eval_time: 48h, exp_alerts: [] }
      - alertname: GuanduBackupOld
        eval_time: 50h
        exp_alerts:
          - exp_labels: { severity: warning, instance: a }
            exp_annotations:
              summary: The newest backup is more than two days old.

  - name: A new server has two days for its first backup
    interval: 1m
    input_series:
      - { series: 'guandu_last_backup_timestamp_seconds', values: 0x3000 }
    alert_rule_test:
      - { alertname: GuanduBackupMissing, eval_time: 47h, exp_alerts: [] }
      - alertname: GuanduBackupMissing
        eval_time: 49h
        exp_alerts:
          - exp_labels: { severity: warning }
            exp_annotations:
              summary: There has been no backup for two days. Set --backup-every.

  - name: A refused pack is told for a quarter of an hour
    interval: 1m
    input_series:
      - { series: 'guandu_content_reload_failures_total', values: 0x4 1x30 }
    alert_rule_test:
      - { alertname: GuanduReloadFailed, eval_time: 4m, exp_alerts: [] }
      - { alertname: GuanduReloadFailed, eval_time: 25m, exp_alerts: [] }
      - alertname: GuanduReloadFailed
        eval_time: 6m
        exp_alerts:
          - exp_labels: { severity: warning }
            exp_annotations:
              summary: A content pack was refused, and the old one is still played.
