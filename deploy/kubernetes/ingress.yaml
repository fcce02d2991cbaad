# An example: put in your name and your certificate's Secret, and list it in kustomization.yaml.
# An Ingress has no portable way to hide /metrics. The server gives it to nobody who comes this way
# without the admin token.
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: guandu
  labels:
    app.kubernetes.io/name: guandu
spec:
  tls:
    - hosts: [play.example.org]
      secretName: guandu-tls
  rules:
    - host: play.example.org
      http:
        paths:
          - path: /
            pathType: Prefix
            backend:
              service:
                name: guandu
                port:
                  name: http
