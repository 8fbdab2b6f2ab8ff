@Controller("jobs")
export abstract class Jobs<T> extends Base<T> implements Runner {
  @Input() private readonly name?: string = "job";
  static override count: number;
  abstract stop(): void;
  [key: string]: unknown;

  constructor(private shell: Shell, readonly limit = 1, plain: number) { super(); }

  @Post(":id")
  private async run(@Param("id") id: string): Promise<void> {}
}
