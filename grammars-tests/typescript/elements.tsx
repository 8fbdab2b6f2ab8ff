export const List = <T,>({ items }: Props<T>) => <Table<T> rows={items as T[]}>{render(items)}</Table>;
