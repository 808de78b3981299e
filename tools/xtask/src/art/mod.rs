pub fn run() -> anyhow::Result<()> {
    anyhow::bail!("nothing to build in {}", crate::root().display())
}
