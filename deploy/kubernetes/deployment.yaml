apiVersion: apps/v1
kind: Deployment
metadata:
  name: guandu
  labels:
    app.kubernetes.io/name: guandu
spec:
  replicas: 3
  minReadySeconds: 5
  strategy:
    type: RollingUpdate
    rollingUpdate:
      maxUnavailable: 0
      maxSurge: 1
  selector:
    matchLabels:
      app.kubernetes.io/name: guandu
  template:
    metadata:
      labels:
        app.kubernetes.io/name: guandu
    spec:
      automountServiceAccountToken: false
      # A Service's variables would begin with GUANDU_, as the server's settings do.
      enableServiceLinks: false
      # The pause before SIGTERM, the 5 seconds after it, and some to spare.
      terminationGracePeriodSeconds: 20
      securityContext:
        runAsNonRoot: true
        runAsUser: 10001
        runAsGroup: 10001
        seccompProfile:
          type: RuntimeDefault
      topologySpreadConstraints:
        - topologyKey: kubernetes.io/hostname
          maxSkew: 1
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels:
              app.kubernetes.io/name: guandu
          # Pods that an upgrade is about to remove do not count.
          matchLabelKeys: [pod-template-hash]
      containers:
        - name: guandu
          image: guandu
          ports:
            - name: http
              containerPort: 8080
          envFrom:
            - configMapRef:
                name: guandu
          env:
            - name: GUANDU_NODE_NAME
              valueFrom:
                fieldRef:
                  fieldPath: metadata.name
            - name: POD_IP
              valueFrom:
                fieldRef:
                  fieldPath: status.podIP
            # On IPv6 these are "[$(POD_IP)]:8080" and "[::]:8080".
            - name: GUANDU_NODE_ADDRESS
              value: $(POD_IP):8080
            - name: GUANDU_LISTEN
              value: 0.0.0.0:8080
            - name: GUANDU_DB
              valueFrom:
                secretKeyRef:
                  name: guandu
                  key: database-url
            - name: GUANDU_ADMIN_TOKEN
              valueFrom:
                secretKeyRef:
                  name: guandu
                  key: admin-token
                  optional: true
          startupProbe:
            httpGet:
              path: /healthz
              port: http
            periodSeconds: 1
            failureThreshold: 120
          readinessProbe:
            httpGet:
              path: /readyz
              port: http
            periodSeconds: 2
            failureThreshold: 2
          # Not /readyz: a restart does not bring the database back.
          livenessProbe:
            httpGet:
              path: /healthz
              port: http
            periodSeconds: 5
            timeoutSeconds: 3
            failureThreshold: 3
          lifecycle:
            # Lets the Service forget the pod first, or its players might be sent back to it.
            preStop:
              exec:
                command: [sleep, "5"]
          # No limit on CPU: throttling would stall every room, and the renewal of the lease.
          resources:
            requests:
              cpu: 250m
              memory: 256Mi
            limits:
              memory: 1Gi
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities:
              drop: [ALL]
