import type { ComponentChildren } from "preact";
import { ItemIcon } from "../art/item-icon";
import type { Item } from "../gen/guandu/v1/common_pb";
import type { Ware } from "../gen/guandu/v1/save_pb";
import { Action } from "../ui/action";
import { gearEffect, gearName, itemEffect } from "../words";
import type { Camp } from "./context";

interface GoodsProps {
  item: Item | undefined;
  name: string;
  detail: string;
  tag?: string;
  children?: ComponentChildren;
}

export function Goods({ item, name, detail, tag, children }: GoodsProps) {
  return (
    <li class="goods" title={item?.description}>
      <ItemIcon item={item} />
      <div class="grow">
        <strong>{name}</strong> {tag && <span class="tag">{tag}</span>}
        <p class="muted">{detail}</p>
      </div>
      {children}
    </li>
  );
}

export function Price({ amount }: { amount: number }) {
  return (
    <span class="price">
      <span class="coin" /> {amount}
    </span>
  );
}

function availability({ locked, stock }: Ware): string {
  if (locked) return "locked";
  if (stock === undefined) return "";
  return stock > 0 ? `${stock} left` : "sold out";
}

function Wares({ room, save, purseNote }: Camp) {
  const wares = save.shop?.wares ?? [];
  if (wares.length === 0) return <p class="empty">Nothing is for sale here.</p>;
  return (
    <ul aria-label="For sale">
      {wares.map((ware) => {
        const { item, price, locked, stock } = ware;
        const tooDear = price > (save.status?.gold ?? 0);
        return (
          <Goods
            key={item?.id}
            item={item}
            name={item?.name ?? ""}
            detail={itemEffect(item)}
            tag={availability(ware)}
          >
            <Action
              label={`Buy ${item?.name} for ${price} gold`}
              title={
                locked ? "The story has not unlocked this." : tooDear ? "Not enough gold." : ""
              }
              disabled={purseNote !== "" || locked || stock === 0 || tooDear}
              run={() => room.commandSave({ case: "buy", value: { itemId: item?.id } })}
            >
              Buy <Price amount={price} />
            </Action>
          </Goods>
        );
      })}
    </ul>
  );
}

function Baggage({ room, save, purseNote }: Camp) {
  const { consumables = [], gear = [] } = save.inventory ?? {};
  if (consumables.length + gear.length === 0)
    return <p class="empty">The baggage train is empty.</p>;
  const sellButton = (name: string, itemId: string, serial: number) => {
    const bid = save.shop?.bids.find(({ sell }) =>
      serial ? sell?.serial === serial : sell?.itemId === itemId,
    );
    const value = bid?.sell;
    return (
      value && (
        <Action
          label={`Sell ${name} for ${bid.price} gold`}
          disabled={purseNote !== ""}
          run={() => room.commandSave({ case: "sell", value })}
        >
          Sell <Price amount={bid.price} />
        </Action>
      )
    );
  };
  return (
    <ul aria-label="Baggage">
      {consumables.map(({ item, count }) => (
        <Goods
          key={item?.id}
          item={item}
          name={item?.name ?? ""}
          detail={itemEffect(item)}
          tag={`×${count}`}
        >
          {item && sellButton(item.name, item.id, 0)}
        </Goods>
      ))}
      {gear.map((piece) => (
        <Goods
          key={piece.serial}
          item={piece.item}
          name={gearName(piece)}
          detail={gearEffect(piece)}
        >
          {sellButton(gearName(piece), "", piece.serial)}
        </Goods>
      ))}
    </ul>
  );
}

export function Shop(camp: Camp) {
  return (
    <>
      {camp.purseNote && <p class="warning">{camp.purseNote}</p>}
      <div class="columns">
        <section>
          <h2>For sale</h2>
          <Wares {...camp} />
        </section>
        <section>
          <h2>Baggage</h2>
          <Baggage {...camp} />
        </section>
      </div>
    </>
  );
}
