import type { ComponentChildren } from "preact";
import { ItemIcon } from "../art/item-icon";
import type { Item } from "../gen/guandu/v1/common_pb";
import type { Ware } from "../gen/guandu/v1/save_pb";
import type { SaveCommand } from "../net/room";
import { play } from "../sound/sound";
import { Action } from "../ui/action";
import { Empty } from "../ui/states";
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
    <li class="goods">
      <ItemIcon item={item} />
      <div class="grow">
        <strong>{name}</strong> {tag && <span class="tag">{tag}</span>}
        <p class="muted">{detail}</p>
        {item?.description && <p class="muted flavour">{item.description}</p>}
      </div>
      <div class="row deal">{children}</div>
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

export const trade = ({ room }: Camp, deal: SaveCommand) =>
  room.commandSave(deal).then(() => play("coin"));

/** Why this player cannot pay a price now; empty when they can. */
export function hindrance({ save, purseNote }: Camp, price: number): string {
  const short = price - (save.status?.gold ?? 0);
  return purseNote || (short > 0 ? `The purse is ${short} gold short.` : "");
}

function availability({ locked, stock }: Ware): string {
  if (locked) return "locked";
  if (stock === undefined) return "";
  return stock > 0 ? `${stock} left` : "sold out";
}

function Wares(camp: Camp) {
  const wares = camp.save.shop?.wares ?? [];
  if (wares.length === 0) return <Empty icon="coin">Nothing is for sale here.</Empty>;
  return (
    <ul aria-label="For sale">
      {wares.map((ware) => {
        const { item, price, locked, stock } = ware;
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
              obstacle={
                (locked && "The story has not unlocked this.") ||
                (stock === 0 && "There is none left.") ||
                hindrance(camp, price)
              }
              run={() => trade(camp, { case: "buy", value: { itemId: item?.id } })}
            >
              Buy <Price amount={price} />
            </Action>
          </Goods>
        );
      })}
    </ul>
  );
}

function Baggage(camp: Camp) {
  const { save, purseNote } = camp;
  const { consumables = [], gear = [] } = save.inventory ?? {};
  if (consumables.length + gear.length === 0)
    return <Empty icon="tent">The baggage train is empty.</Empty>;
  const sellButton = (name: string, itemId: string, serial: number) => {
    const bid = save.shop?.bids.find(({ sell }) =>
      serial ? sell?.serial === serial : sell?.itemId === itemId,
    );
    const value = bid?.sell;
    return (
      value && (
        <Action
          label={`Sell ${name} for ${bid.price} gold`}
          obstacle={purseNote}
          run={() => trade(camp, { case: "sell", value })}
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
