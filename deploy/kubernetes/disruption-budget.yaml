apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: guandu
  labels:
    app.kubernetes.io/name: guandu
spec:
  maxUnavailable: 1
  # While the database is away no pod is ready, which must not keep a host from being drained.
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels:
      app.kubernetes.io/name: guandu
