import { Unanswered } from "../../ui/states";
import { type ClusterNode, drainNode, listNodes } from "../api/server";
import { numberText, spanText } from "../format";
import { Card } from "../ui/card";
import { Guarded } from "../ui/guarded";
import { useReading } from "../ui/reading";
import { type Column, Table } from "../ui/table";

function Drain({ node, nodes }: { node: ClusterNode; nodes: ClusterNode[] }) {
  if (node.draining) return null;
  const fate = nodes.some((other) => other !== node && !other.draining)
    ? "It hands its rooms to the other nodes"
    : "No other node can take its rooms, so play stops. It gives them up";
  const question = {
    title: `Drain ${node.name}?`,
    detail: `${fate}, closes its sockets, and is not ready again until it is restarted.`,
    action: "Drain the node",
  };
  const run = () => drainNode(node.name);
  return (
    <Guarded class="small" question={question} run={run} done={`${node.name} is draining.`}>
      Drain
    </Guarded>
  );
}

const nameOf = ({ name, draining }: ClusterNode) => (
  <>
    {name} {draining && <span class="tag urgent">draining</span>}
  </>
);

const columnsFor = (nodes: ClusterNode[]): Column<ClusterNode>[] => [
  ["Node", nameOf],
  ["Address", ({ address }) => address, "code"],
  ["Version", ({ version }) => version, "brief"],
  ["Started (UTC)", ({ started_at }) => started_at, "brief"],
  ["Rooms", ({ rooms }) => numberText(rooms), "number"],
  ["Connections", ({ connections }) => numberText(connections), "number"],
  ["Last heard", ({ silent_ms }) => `${spanText(Math.floor(silent_ms / 1000))} ago`, "brief"],
  ["Actions", (node) => <Drain node={node} nodes={nodes} />, "tools"],
];

export function Nodes() {
  const reading = useReading(listNodes, "", true);
  const nodes = reading.answer?.nodes;
  return (
    <Card title="Nodes">
      <Unanswered {...reading} />
      {nodes && (
        <Table
          rows={nodes}
          columns={columnsFor(nodes)}
          keyOf={({ name }) => name}
          empty="No node is running."
        />
      )}
    </Card>
  );
}
