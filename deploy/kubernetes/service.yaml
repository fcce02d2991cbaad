# It needs no affinity, since any node relays a socket to the owner of its room.
apiVersion: v1
kind: Service
metadata:
  name: guandu
  labels:
    app.kubernetes.io/name: guandu
spec:
  selector:
    app.kubernetes.io/name: guandu
  ports:
    - name: http
      port: 80
      targetPort: http
