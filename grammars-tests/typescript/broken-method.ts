export class Queue {
    #items: string[] = [];

    async run(kind: string): Promise<void> {
        if (kind !== Kind.Sta
            return this.skip(kind);
        }
        await each(
            this.#items,
            async function* (it
                yield start(item);
            },
        );
    }

    last(): void {}
}
