import { expect, it } from "vitest";
import { fillSlots } from "./fill-slots.ts";

it.each([
  ["name", "Meet at <slot0>.", "Cash$&Co", "Meet at Cash$&Co."],
  ["name", "It says <slot0>.", "<slot0>", "It says <slot0>."],
  ["name", "Made by <slot0>.", "Aoba Inc.", "Made by Aoba Inc."],
  ["name", "This is <slot0> City.", "Inuyama City", "This is Inuyama City."],
  ["name", "At the National <slot0>.", "National Diet Library", "At the National Diet Library."],
  ["name", "I saw <slot0> Takauji.", "Takauji", "I saw Takauji."],
  ["name", "I took a <slot0> bus.", "Osaka", "I took an Osaka bus."],
  ["name", "An <slot0> train.", "JR", "A JR train."],
  ["name", "At the <slot0>.", "The Egret", "At The Egret."],
  ["name", "Mr. <slot0> is my sister.", "Misaki", "Misaki is my sister."],
  ["name", "Mr. and Mrs. <slot0> came.", "Sato", "Mr. and Mrs. Sato came."],
  ["name", "Two <slot0>s.", "Mina", "Two Mina."],
  ["number", "The <slot0>th century.", "21", "The 21st century."],
  ["number", "On the <slot0>th.", "113", "On the 113th."],
  ["number", "In the <slot0>s.", "1990", "In the 1990s."],
  ["number", "A <slot0>-year-old.", "18", "An 18-year-old."],
])("fills a %s into %s", (kind, output, target, expected) => {
  const { text, places } = fillSlots(output, [{ start: 0, end: 1, kind, target }]);
  expect(text).toBe(expected);
  expect(text.slice(places[0].start, places[0].end)).toBe(target);
});

it.each([
  ["The <slot0> opened the window.", "Hayashi opened the window."],
  ["I met the <slot0> family.", "I met the Hayashi family."],
])("gives a person who is also a word an article only for a household: %s", (output, expected) => {
  const name = { start: 0, end: 1, kind: "name", target: "Hayashi", class: "surname", doubtful: true };
  expect(fillSlots(output, [name]).text).toBe(expected);
});
