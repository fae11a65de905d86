// The server's signer. Most servers are never asked for a sign, so it loads at the first request.
import type { SigningOptions } from "../sign/options.ts";
import type { Signer } from "../sign/signer.ts";

export class Signing {
  readonly options: SigningOptions;
  #signer: Promise<Signer> | undefined;

  constructor(options: SigningOptions) {
    this.options = options;
  }

  signer(): Promise<Signer> {
    this.#signer ??= import("../sign/signer.ts").then(({ createSigner }) => createSigner(this.options));
    return this.#signer;
  }

  async close(): Promise<void> {
    await (await this.#signer?.catch(() => undefined))?.close();
  }
}
