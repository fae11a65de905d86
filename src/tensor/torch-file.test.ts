import { expect, it } from "vitest";
import { decodeTorchFile } from "./torch-file.ts";

const OLD_SIGNATURE = Buffer.from("80028a0a6cfc9c46f9206aa850192e", "hex");

it.each(["datetime.date", "torch.constructor"])("refuses a pickle that names %s", async (name) => {
  const file = Buffer.concat([OLD_SIGNATURE, Buffer.from(`c${name.replace(".", "\n")}\n)R.`)]);
  await expect(decodeTorchFile(file)).rejects.toThrow(`holds ${name}, which is not part of a tensor`);
});
