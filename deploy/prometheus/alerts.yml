groups:
  - name: guandu
    rules:
      - alert: GuanduDown
        expr: up{job="guandu"} == 0
        for: 2m
        labels: { severity: critical }
        annotations:
          summary: The server does not answer, or refuses the token that Prometheus has.

      - alert: GuanduNotReady
        expr: guandu_ready == 0
        for: 2m
        labels: { severity: critical }
        annotations:
          summary: The server runs but takes no players.

      - alert: GuanduCommitsFailing
        expr: increase(guandu_commit_failures_total[5m]) > 0
        labels: { severity: critical }
        annotations:
          summary: Moves cannot be stored. Look for a full disk, or a tool that locks the database.

      - alert: GuanduCommandsSlow
        expr: histogram_quantile(0.99, rate(guandu_command_seconds_bucket[5m])) > 0.25
        for: 10m
        labels: { severity: warning }
        annotations:
          summary: One command in a hundred takes more than 250 ms.

      - alert: GuanduQueueLong
        expr: guandu_queue_depth > 100
        for: 5m
        labels: { severity: warning }
        annotations:
          summary: More than 100 tasks wait in the {{ $labels.queue }} queue.

      - alert: GuanduWalLarge
        expr: guandu_wal_bytes > 256 * 1024 * 1024
        for: 10m
        labels: { severity: warning }
        annotations:
          summary: The write-ahead log is over 256 MiB. Look for a tool that keeps a read open.

      - alert: GuanduBackupFailed
        expr: increase(guandu_backup_failures_total[1h]) > 0
        labels: { severity: warning }
        annotations:
          summary: A backup failed in the last hour. The log says why.

      - alert: GuanduBackupOld
        expr: time() - (guandu_last_backup_timestamp_seconds > 0) > 2 * 86400
        labels: { severity: warning }
        annotations:
          summary: The newest backup is more than two days old.

      - alert: GuanduBackupMissing
        expr: guandu_last_backup_timestamp_seconds == 0
        for: 2d
        labels: { severity: warning }
        annotations:
          summary: There has been no backup for two days. Set --backup-every.

      - alert: GuanduReloadFailed
        expr: increase(guandu_content_reload_failures_total[15m]) > 0
        labels: { severity: warning }
        annotations:
          summary: A content pack was refused, and the old one is still played.
