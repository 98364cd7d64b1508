# The segmenter tags parts of speech itself. These lists correct it.
name: Chinese
script: han
determiners: 这 那 这些 那些 各 每 所有 其他 各种 各类 一个 一些 一定
prepositions: 在 对 从 向 为 于 以 把 被 根据 通过 关于 以上 以下
conjunctions: 和 与 及 或 并 以及 或者 而 且
auxiliaries: 是 有 能 会 要 可以 能够 需要 应 可
function_words: 的 了 着 过 地 得 等 也 都 就 不 很 我 你 他 她 我们 你们 他们 中 上 下 者 优先
verbs: >-
  负责 熟悉 掌握 了解 具有 具备 进行 完成 参与 提供 使用 精通 协助 包括 成为 拥有 希望 认为 表示 做 做好 加入 实现 提高 提升
  保证 确保 制定 配合 熟练掌握 达到 采用 利用 享受 考虑 承担 解决 欢迎 喜欢 热爱 善于 编写 建立 推动 出现 发现 开始
vague_adjectives: 良好 相关 优秀 较强 丰富 熟练 主要 重要 基本 不同 新 好 强 大 常用 具体
general_words: >-
  工作 经验 能力 要求 公司 岗位 职位 职责 岗位职责 任职 资格 时间 问题 方面 情况 人员 团队 内容 方式 方法 年 月 日 人 信息 描述
  机会 领域 结果 部分 过程 精神 意识
summary_cues: 本文, 总之, 综上所述, 诚聘
