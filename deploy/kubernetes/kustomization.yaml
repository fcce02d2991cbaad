# Three nodes on a PostgreSQL of your own. The Secret `guandu` is yours to make: see
# docs/deployment.md.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization

resources:
  - deployment.yaml
  - service.yaml
  - disruption-budget.yaml
  # - ingress.yaml

images:
  - name: guandu
    newName: registry.example.org/guandu
    newTag: "1"

# Any of the server's variables. A change here replaces the pods one by one.
configMapGenerator:
  - name: guandu
    literals:
      - GUANDU_LOG_FORMAT=json
      # The range that your ingress controller connects from. Until it is named, all players share
      # the limits of one address.
      - GUANDU_TRUSTED_PROXY=
